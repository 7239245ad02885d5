import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.restoreConversation, ({ chat, id }) => chat.restoreConversation(id));
