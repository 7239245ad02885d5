import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.stop, ({ chat, id }) => ok(chat.stopAnswer(id)));
