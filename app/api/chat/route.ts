import { respondWithTurn } from "@/lib/http/respond-with-turn";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

/** The body goes to the library whole, with a reply's `clarification_response`, `is_clarification_response` and `original_query`. */
export const POST = route(endpoints.chat, async ({ request, chat, body }) =>
  respondWithTurn(request, await chat.send(body)),
);
