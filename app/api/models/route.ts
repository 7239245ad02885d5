import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.models, async ({ services }) => ({ models: await services.model.listModels() }));
