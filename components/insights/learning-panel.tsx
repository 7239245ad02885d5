import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
import { formatNumber } from "@/lib/client/text/formats";
import { t } from "@/lib/client/text/t";
import type { Learning } from "@/lib/protocol/insights";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { ErrorNotice } from "../ui/error-notice";
import { Loading } from "../ui/loading";
import { Notice } from "../ui/notice";
import { DataTable } from "./data-table";
import { FigureCell } from "./figure-cell";
import { number, signed } from "./format";
import { nameOf } from "./labels";
import { Panel } from "./panel";

/** From the highest shift down. */
const effects = () => [
  { from: 0.6, text: t("insights.learning.no_longer") },
  { from: 0.25, text: t("insights.learning.rarely") },
  { from: 0.01, text: t("insights.learning.less") },
  { from: 0, text: t("insights.learning.as_usual") },
];

function LearnedTables({ kinds, favourites }: Learning) {
  if (kinds.length + favourites.length === 0) return <Notice>{t("insights.learning.nothing")}</Notice>;
  const kindRows = kinds.map(({ kind, shift, skipped, needless, answered, corrected, tapped }) => ({
    name: nameOf(kind),
    cells: [
      <FigureCell
        key="shift"
        value={effects().find(({ from }) => shift >= from)?.text ?? t("insights.learning.more")}
        counts={
          shift === 0
            ? t("insights.learning.unchanged")
            : t("insights.learning.shifted", {
                shift: signed(
                  shift,
                  formatNumber(Math.abs(shift), { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
                ),
              })
        }
      />,
      ...[skipped, needless, answered, corrected, tapped].map(number),
    ],
  }));
  return (
    <>
      {kinds.length > 0 && (
        <DataTable
          label={t("insights.learning.kinds")}
          columns={[
            t("insights.kinds.kind"),
            t("insights.measure.clarification_rate"),
            t("insights.measure.skip_rate"),
            t("insights.measure.needless_rate"),
            t("insights.learning.answered"),
            t("insights.learning.corrected"),
            t("insights.learning.tapped"),
          ]}
          rows={kindRows}
        />
      )}
      {favourites.length > 0 && (
        <DataTable
          label={t("insights.learning.favourites")}
          columns={[
            t("insights.learning.question"),
            t("insights.learning.usual_answer"),
            t("insights.learning.now"),
            t("insights.learning.times"),
          ]}
          rows={favourites.map(({ question, label, effect, times }) => ({
            name: question,
            cells: [label, nameOf(effect), number(times)],
          }))}
        />
      )}
    </>
  );
}

export function LearningPanel() {
  const { data, error, refetch } = useQuery({
    queryKey: ["learning"],
    queryFn: () => requestJson<Learning>("/api/learning"),
  });
  const [confirming, setConfirming] = useState(false);
  return (
    <Panel
      title={t("insights.learning.title")}
      text={t("insights.learning.text")}
      action={<Button onClick={() => setConfirming(true)}>{t("insights.learning.reset")}</Button>}
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {data ? <LearnedTables {...data} /> : !error && <Loading />}
      {confirming && (
        <ConfirmDialog
          title={t("insights.learning.reset_title")}
          text={t("insights.learning.reset_text")}
          confirmLabel={t("insights.learning.reset_confirm")}
          onConfirm={() => request("/api/learning", { method: "DELETE" }).then(() => refetch())}
          onClose={() => setConfirming(false)}
        />
      )}
    </Panel>
  );
}
