import { route } from "@/lib/http/route";
import { reportCsv } from "@/lib/insights/report/report-csv";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.exportInsights, async ({ services, user, query }) => {
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="askback-insights-${query.mode}-${query.period}.csv"`,
  };
  return new Response(reportCsv(await services.insights.report(user, query)), { headers });
});
