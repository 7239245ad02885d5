import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.modelServer, ({ services }) => services.modelServer.describe());

export const PUT = route(endpoints.connectModelServer, ({ services, body }) => services.modelServer.connect(body));

export const DELETE = route(endpoints.disconnectModelServer, ({ services }) => services.modelServer.disconnect());
