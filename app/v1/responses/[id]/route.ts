import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.openAiResponse, ({ store, id }) => store.responses.get(id));

export const DELETE = route(endpoints.openAiDeleteResponse, async ({ store, id }) => {
  await store.responses.remove(id);
  return { id, object: "response" as const, deleted: true as const };
});
