import { respondWithTurn } from "@/lib/http/respond-with-turn";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.changeChoice, async ({ request, chat, id, body }) =>
  respondWithTurn(request, await chat.changeChoice(id, body)),
);
