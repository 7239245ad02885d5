import type { Metadata } from "next";
import { headers } from "next/headers";
import { InsightsPage } from "@/components/insights/insights-page";
import { TextProvider } from "@/components/text-provider";
import { currentServices } from "@/lib/http/services";
import { insightsQuerySchema, type InsightsQuery } from "@/lib/protocol/insights";
import { requestText } from "../text/request-text";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await requestText()).t("sidebar.insights") });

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
  const { json } = await requestText("insights");
  return (
    <TextProvider json={json}>
      <InsightsPage initial={query} preloaded={preloaded} />
    </TextProvider>
  );
}
