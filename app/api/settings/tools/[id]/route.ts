import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const PUT = route(endpoints.saveToolServer, ({ services, id, body }) => ok(services.toolServers.save(id, body)));

export const DELETE = route(endpoints.removeToolServer, ({ services, id }) => ok(services.toolServers.remove(id)));
