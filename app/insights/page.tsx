import type { Metadata } from "next";
import { InsightsPage } from "@/components/insights/insights-page";
import { insightsQuerySchema } from "@/lib/protocol/insights";

export const metadata: Metadata = { title: "Insights" };

export default async function Page({ searchParams }: { searchParams: Promise<Record<string, unknown>> }) {
  const query = insightsQuerySchema.safeParse(await searchParams).data ?? insightsQuerySchema.parse({});
  return <InsightsPage initial={query} />;
}
