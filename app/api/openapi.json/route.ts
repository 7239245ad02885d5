import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";
import { openApiDocument } from "@/lib/protocol/openapi";

export const GET = route(endpoints.openApi, ({ services }) => openApiDocument(services.version));
