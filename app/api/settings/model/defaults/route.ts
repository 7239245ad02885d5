import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const PATCH = route(endpoints.setModelDefaults, ({ services, body }) => services.modelServer.setDefaults(body));
