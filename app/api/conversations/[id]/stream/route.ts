import { streamTurn } from "@/lib/http/respond-with-turn";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.join, async ({ request, chat, id }) =>
  streamTurn(request, await chat.joinAnswer(id)),
);
