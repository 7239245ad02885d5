import { respondWithCompletion } from "@/lib/http/respond-with-completion";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.openAiCompletion, async ({ request, gateway, body }) => {
  const ask = request.headers.get("x-clarify")?.toLowerCase() === "ask";
  return respondWithCompletion(await gateway.complete(body, { ask, signal: request.signal }));
});
