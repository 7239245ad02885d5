import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.listUsers, async ({ services }) => ({
  users: await services.accounts.manager().listUsers(),
}));
