import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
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

const ABOUT =
  "Askback asks less of what you skip, and more where its guesses were wrong or you tapped its offers. An option that you keep choosing is preselected, and then assumed.";

/** From the highest shift down. */
const EFFECTS = [
  { from: 0.6, text: "No longer" },
  { from: 0.25, text: "Rarely, if at all" },
  { from: 0.01, text: "A little less" },
  { from: 0, text: "As usual" },
];

function LearnedTables({ kinds, favourites }: Learning) {
  if (kinds.length + favourites.length === 0) return <Notice>Nothing has been learned yet.</Notice>;
  const kindRows = kinds.map(({ kind, shift, skipped, needless, answered, corrected, tapped }) => ({
    name: nameOf(kind),
    cells: [
      <FigureCell
        key="shift"
        value={EFFECTS.find(({ from }) => shift >= from)?.text ?? "More readily"}
        counts={shift === 0 ? "threshold unchanged" : `threshold ${signed(shift, Math.abs(shift).toFixed(2))}`}
      />,
      ...[skipped, needless, answered, corrected, tapped].map(number),
    ],
  }));
  return (
    <>
      {kinds.length > 0 && (
        <DataTable
          label="Kinds of question"
          columns={["Kind", "Asked", "Skipped", "Marked needless", "Answered", "Guesses corrected", "Offers tapped"]}
          rows={kindRows}
        />
      )}
      {favourites.length > 0 && (
        <DataTable
          label="Favourite options"
          columns={["Question", "Your usual answer", "Now", "Times in a row"]}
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
      title="What it has learned about you"
      text={ABOUT}
      action={<Button onClick={() => setConfirming(true)}>Reset learning</Button>}
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {data ? <LearnedTables {...data} /> : !error && <Loading />}
      {confirming && (
        <ConfirmDialog
          title="Reset learning?"
          text="Askback forgets your skips and your usual answers, and asks as it did at first. The figures on this page stay."
          confirmLabel="Reset"
          onConfirm={() => request("/api/learning", { method: "DELETE" }).then(() => refetch())}
          onClose={() => setConfirming(false)}
        />
      )}
    </Panel>
  );
}
