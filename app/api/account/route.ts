import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const DELETE = route(endpoints.deleteAccount, ({ services, user }) =>
  ok(services.accounts.manager().deleteAccount(user.id)),
);
