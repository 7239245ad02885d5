import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.locations, async ({ services, query }) => ({
  locations: await services.civic.searchLocations(query),
}));
