import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.feedback, ({ chat, id, body }) => chat.giveFeedback(id, body));
