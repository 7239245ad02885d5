import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.testModelServer, ({ services, body }) => services.modelServer.check(body));
