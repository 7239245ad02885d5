"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArrowLeft, Download } from "lucide-react";
import { useState } from "react";
import { requestJson } from "@/lib/client/request";
import { t } from "@/lib/client/text/t";
import { useSession } from "@/lib/client/use-session";
import type { InsightsQuery, InsightsReport } from "@/lib/protocol/insights";
import type { Session } from "@/lib/protocol/session";
import { buttonClass } from "../ui/button";
import { cx } from "../ui/cx";
import { EmptyState } from "../ui/empty-state";
import { DownloadLink } from "../ui/download-link";
import { ErrorNotice } from "../ui/error-notice";
import { Loading } from "../ui/loading";
import { ExperimentPanel } from "./experiment-panel";
import { Filters } from "./filters";
import { KindsPanel } from "./kinds-panel";
import { LearningPanel } from "./learning-panel";
import { OffersPanel } from "./offers-panel";
import { Overview } from "./overview";
import { boxClass } from "./panel";
import { StagesPanel } from "./stages-panel";

const searchOf = (query: InsightsQuery) => `?${new URLSearchParams(query).toString()}`;

function Figures({ report }: { report: InsightsReport }) {
  if (report.requests === 0) {
    return (
      <div className={cx(boxClass, "py-6")}>
        <EmptyState title={t("insights.empty.title")} text={t("insights.empty.text")} />
      </div>
    );
  }
  return (
    <>
      <Overview report={report} />
      <KindsPanel report={report} />
      <OffersPanel report={report} />
      <StagesPanel report={report} />
    </>
  );
}

interface Props {
  initial: InsightsQuery;
  preloaded?: { session: Session; report: InsightsReport };
}

export function InsightsPage({ initial, preloaded }: Props) {
  const [query, setQuery] = useState(initial);
  const session = useSession().data ?? preloaded?.session;
  const admin = session?.user?.admin ?? false;
  const {
    data: report,
    error,
    isPlaceholderData,
    refetch,
  } = useQuery({
    queryKey: ["insights", query],
    queryFn: ({ signal }) => requestJson<InsightsReport>(`/api/insights${searchOf(query)}`, { signal }),
    placeholderData: keepPreviousData,
    initialData: query === initial ? preloaded?.report : undefined,
  });

  function change(next: InsightsQuery) {
    setQuery(next);
    history.replaceState(null, "", searchOf(next));
  }

  return (
    <main className="mx-auto flex min-h-dvh max-w-6xl flex-col gap-9 px-4 pt-3 pb-16 sm:px-6">
      <header className="flex flex-col gap-4">
        {/* eslint-disable-next-line @next/next/no-html-link-for-pages -- The chat screen's inline script runs only on a full load. */}
        <a href="/" className={cx(buttonClass("ghost", "sm"), "-ml-2.5 self-start")}>
          <ArrowLeft aria-hidden />
          {t("common.back_to_chat")}
        </a>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <div>
            <h1 className="text-2xl font-semibold">{t("sidebar.insights")}</h1>
            <p className="text-sm text-muted">{t("insights.about")}</p>
          </div>
          <DownloadLink href={`/api/insights/export${searchOf(query)}`} className={buttonClass()}>
            <Download aria-hidden />
            {t("insights.export")}
          </DownloadLink>
        </div>
        <Filters
          query={query}
          withScope={(admin && session?.auth === "accounts") || query.scope !== "mine"}
          onChange={change}
        />
        <ErrorNotice error={error} onRetry={refetch} />
      </header>
      {report ? (
        <div
          aria-busy={isPlaceholderData}
          className="flex flex-col gap-9 transition-opacity aria-busy:opacity-60 aria-busy:delay-200"
        >
          <Figures report={report} />
          {session && report.mode !== "action" && <ExperimentPanel experiment={report.experiment} admin={admin} />}
          <LearningPanel />
        </div>
      ) : (
        !error && <Loading />
      )}
    </main>
  );
}
