import { gatewayCall } from "@/lib/http/gateway-call";
import { respondWithResponse } from "@/lib/http/respond-with-response";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.openAiRespond, async ({ request, gateway, body }) =>
  respondWithResponse(await gateway.respond(body, gatewayCall(request)), body.stream === true),
);
