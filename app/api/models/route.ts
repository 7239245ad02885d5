import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.models, async ({ services, query: { connection } }) => ({
  models: await (connection ? services.modelServer.modelsOf(connection) : services.model.listModels()),
}));
