import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const PATCH = route(endpoints.updateUser, ({ services, id, body }) =>
  services.accounts.manager().setDisabled(id, body.disabled),
);

export const DELETE = route(endpoints.removeUser, ({ services, id }) =>
  ok(services.accounts.manager().deleteAccount(id)),
);
