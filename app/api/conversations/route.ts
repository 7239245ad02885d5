import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.listConversations, ({ store, query }) => store.conversations.list(query));
