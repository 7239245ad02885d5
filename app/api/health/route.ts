import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.health, async ({ services }) => {
  const health = await services.health();
  return Response.json(health, { status: health.error ? 503 : 200 });
});
