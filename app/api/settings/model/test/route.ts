import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.testModelServer, async ({ services, body }) => ({
  models: await services.modelServer.test(body),
}));
