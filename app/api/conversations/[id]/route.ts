import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.getConversation, ({ chat, id, query }) => chat.sendConversation(id, query));

export const PATCH = route(endpoints.updateConversation, ({ chat, id, body }) => chat.updateConversation(id, body));

export const DELETE = route(endpoints.deleteConversation, ({ chat, id }) => ok(chat.deleteConversation(id)));
