import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.rosters, ({ services }) => services.civic.rosters.status());

export const POST = route(endpoints.updateRosters, ({ services }) => services.civic.rosters.update());
