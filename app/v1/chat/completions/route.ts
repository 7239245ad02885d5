import { gatewayCall } from "@/lib/http/gateway-call";
import { respondWithCompletion } from "@/lib/http/respond-with-completion";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.openAiCompletion, async ({ request, gateway, body }) =>
  respondWithCompletion(await gateway.complete(body, gatewayCall(request))),
);
