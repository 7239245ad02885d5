import type { Metadata } from "next";
import { headers } from "next/headers";
import { InsightsPage } from "@/components/insights/insights-page";
import { currentServices } from "@/lib/http/services";
import { insightsQuerySchema, type InsightsQuery } from "@/lib/protocol/insights";

export const metadata: Metadata = { title: "Insights" };

/** The figures come with the page, so they show before its scripts have run. */
async function preload(from: Headers, query: InsightsQuery) {
  const services = currentServices();
  const session = await services.session(from);
  if (!session.user) return undefined;
  await services.accounts.admit(session.user, "cheap");
  return { session, report: await services.insights.report(session.user, query) };
}

export default async function Page({ searchParams }: { searchParams: Promise<Record<string, unknown>> }) {
  const query = insightsQuerySchema.safeParse(await searchParams).data ?? insightsQuerySchema.parse({});
  // After a failure the page asks the API itself, and shows what that says is wrong.
  const preloaded = await preload(await headers(), query).catch(() => undefined);
  return <InsightsPage initial={query} preloaded={preloaded} />;
}
