import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.selectBranch, ({ chat, id, query }) => chat.selectBranch(id, query));
