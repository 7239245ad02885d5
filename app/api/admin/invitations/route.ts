import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.listInvitations, async ({ services }) => ({
  invitations: await services.accounts.manager().invitations.list(),
}));

export const POST = route(endpoints.createInvitation, ({ services, request, body }) =>
  services.accounts.manager().invite(body.name, request.headers),
);
