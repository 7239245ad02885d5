import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.subjectLine, ({ chat, body }) => chat.subjectLine(body));
