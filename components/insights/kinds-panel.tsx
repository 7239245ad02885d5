import { t } from "@/lib/client/text/t";
import type { InsightsReport, Measure } from "@/lib/protocol/insights";
import { DataTable } from "./data-table";
import { measureCells } from "./figure-cell";
import { measureName, nameOf } from "./labels";
import { measuresFor } from "./measures-for";
import { Panel } from "./panel";

const LEFT_OUT: Measure[] = ["acceptance_rate", "seconds_to_accept"];

export function KindsPanel({ report: { mode, kinds } }: { report: InsightsReport }) {
  if (kinds.length === 0) return null;
  const { main, more } = measuresFor(mode);
  const measures = [...main, ...more].filter((measure) => !LEFT_OUT.includes(measure));
  return (
    <Panel title={t("insights.kinds.title")} text={t("insights.kinds.text")}>
      <DataTable
        label={t("insights.kinds.table")}
        columns={[t("insights.kinds.kind"), ...measures.map(measureName)]}
        rows={kinds.map((each) => ({ name: nameOf(each.kind), cells: measureCells(each, measures) }))}
      />
    </Panel>
  );
}
