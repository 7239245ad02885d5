import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const PATCH = route(endpoints.editCivic, ({ chat, id, body }) => chat.editCivic(id, body));
