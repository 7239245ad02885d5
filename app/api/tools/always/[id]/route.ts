import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const DELETE = route(endpoints.forgetAlways, ({ chat, id }) => ok(chat.forgetAlways(id)));
