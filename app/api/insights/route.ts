import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.insights, ({ services, user, query }) => services.insights.report(user, query));
