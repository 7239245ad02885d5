import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const PUT = route(endpoints.resetPassword, ({ services, id, body }) =>
  ok(services.accounts.manager().setPassword(id, body.password)),
);
