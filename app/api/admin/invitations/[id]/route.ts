import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const DELETE = route(endpoints.revokeInvitation, ({ services, id }) =>
  ok(services.accounts.manager().invitations.revoke(id)),
);
