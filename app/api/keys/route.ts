import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.listApiKeys, async ({ store }) => ({ keys: await store.apiKeys.list() }));

export const POST = route(endpoints.createApiKey, ({ services, user, body }) =>
  services.accounts.manager().createApiKey(user, body.name),
);
