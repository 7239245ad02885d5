import { TriangleAlert } from "lucide-react";
import { t } from "@/lib/client/text/t";
import type { Measure, Measures } from "@/lib/protocol/insights";
import { cx } from "../ui/cx";
import { formatCounts, formatValue } from "./format";

/** A value in a table, over the counts that it comes from. */
export function FigureCell({ value, counts, unhealthy }: { value: string; counts?: string; unhealthy?: boolean }) {
  return (
    <>
      <span className={cx("flex items-center justify-end gap-1", unhealthy && "font-semibold text-danger")}>
        {unhealthy && <TriangleAlert role="img" aria-label={t("insights.range.outside")} className="size-3.5" />}
        {value}
      </span>
      {counts && <span className="block text-xs text-muted">{counts}</span>}
    </>
  );
}

export function measureCells(from: Measures & { unhealthy?: Measure[] }, measures: Measure[]) {
  return measures.map((measure) => (
    <FigureCell
      key={measure}
      value={formatValue(measure, from[measure])}
      counts={from[measure] === null ? undefined : formatCounts(measure, from.counts[measure], true)}
      unhealthy={from.unhealthy?.includes(measure)}
    />
  ));
}
