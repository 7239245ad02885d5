import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.connectionSettings, ({ services }) => services.modelServer.settings());

export const POST = route(endpoints.addConnection, ({ services, body }) => services.modelServer.add(body));
