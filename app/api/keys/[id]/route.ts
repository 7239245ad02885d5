import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const DELETE = route(endpoints.revokeApiKey, ({ store, id }) => ok(store.apiKeys.revoke(id)));
