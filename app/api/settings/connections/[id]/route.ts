import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const PUT = route(endpoints.changeConnection, ({ services, id, body }) => services.modelServer.change(id, body));

export const DELETE = route(endpoints.removeConnection, ({ services, id }) => services.modelServer.remove(id));
