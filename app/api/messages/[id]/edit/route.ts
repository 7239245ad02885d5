import { respondWithTurn } from "@/lib/http/respond-with-turn";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.editMessage, async ({ request, chat, id, body }) =>
  respondWithTurn(request, await chat.editMessage(id, body)),
);
