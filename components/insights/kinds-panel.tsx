import type { InsightsReport, Measure } from "@/lib/protocol/insights";
import { DataTable } from "./data-table";
import { measureCells } from "./figure-cell";
import { MEASURES, nameOf } from "./labels";
import { measuresFor } from "./measures-for";
import { Panel } from "./panel";

const LEFT_OUT: Measure[] = ["acceptance_rate", "seconds_to_accept"];

export function KindsPanel({ report: { mode, kinds } }: { report: InsightsReport }) {
  if (kinds.length === 0) return null;
  const { main, more } = measuresFor(mode);
  const measures = [...main, ...more].filter((measure) => !LEFT_OUT.includes(measure));
  return (
    <Panel title="By kind of question" text="A kind that is often skipped or explained is a question worth rewording.">
      <DataTable
        label="Figures by kind"
        columns={["Kind", ...measures.map((measure) => MEASURES[measure].name)]}
        rows={kinds.map((each) => ({ name: nameOf(each.kind), cells: measureCells(each, measures) }))}
      />
    </Panel>
  );
}
