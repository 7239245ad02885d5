import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.openAiModel, ({ gateway, id }) => gateway.model(id));
