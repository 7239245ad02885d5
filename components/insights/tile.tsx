import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "@/lib/client/text/t";
import type { InsightsReport, Measure } from "@/lib/protocol/insights";
import { cx } from "../ui/cx";
import { formatCounts, formatRange, formatValue } from "./format";
import { measureName } from "./labels";
import { boxClass } from "./panel";

interface Props {
  name: string;
  value: string;
  detail: string;
  healthy?: string;
  unhealthy?: boolean;
  /** A chart, at the foot. */
  children?: ReactNode;
}

export function Tile({ name, value, detail, healthy, unhealthy, children }: Props) {
  return (
    <div role="group" aria-label={name} className={cx(boxClass, "flex flex-col p-4", unhealthy && "border-danger/50")}>
      <h3 className="text-sm font-medium">{name}</h3>
      <p
        className={cx("font-semibold tabular-nums", children ? "text-3xl/10" : "text-xl/8", unhealthy && "text-danger")}
      >
        {value}
      </p>
      <p className="text-[0.8125rem] text-muted">{detail}</p>
      {healthy && (
        <p className={cx("flex gap-1 text-[0.8125rem]", unhealthy ? "font-medium text-danger" : "text-muted")}>
          {unhealthy && <TriangleAlert aria-hidden className="mt-0.75 size-3.5 shrink-0" />}
          {t("format.labelled", {
            label: t(unhealthy ? "insights.range.outside" : "insights.range.healthy"),
            value: healthy,
          })}
        </p>
      )}
      {children && <div className="mt-auto pt-4">{children}</div>}
    </div>
  );
}

export function MeasureTile({
  report,
  measure,
  children,
}: {
  report: InsightsReport;
  measure: Measure;
  children?: ReactNode;
}) {
  const range = report.healthy_ranges.find((each) => each.measure === measure);
  return (
    <Tile
      name={measureName(measure)}
      value={formatValue(measure, report[measure])}
      detail={report[measure] === null ? t("insights.no_data") : formatCounts(measure, report.counts[measure])}
      healthy={range && formatRange(range)}
      unhealthy={report.unhealthy.includes(measure)}
    >
      {children}
    </Tile>
  );
}
