import { t } from "@/lib/client/text/t";
import type { InsightsReport, Measure } from "@/lib/protocol/insights";
import { Chart } from "./chart";
import { DataTable } from "./data-table";
import { measureCells } from "./figure-cell";
import { counted, formatCounts, formatDate, formatValue, isTime, number } from "./format";
import { measureName } from "./labels";
import { measuresFor } from "./measures-for";
import { Panel } from "./panel";
import { MeasureTile, Tile } from "./tile";

function MeasureChart({ report, measure }: { report: InsightsReport; measure: Measure }) {
  const range = report.healthy_ranges.find((each) => each.measure === measure);
  const to = range?.under ?? range?.at_most;
  const points = report.series.map(({ start, counts, [measure]: value }) => ({
    when: formatDate(report.step, start),
    value,
    text:
      value === null
        ? t("insights.chart.no_data")
        : `${formatValue(measure, value)}, ${formatCounts(measure, counts[measure])}`,
  }));
  return (
    <Chart
      name={measureName(measure)}
      shape="line"
      points={points}
      format={(value) => formatValue(measure, value)}
      least={isTime(measure) ? 20 : 0.4}
      healthy={to === undefined ? undefined : { from: range?.at_least ?? 0, to }}
    />
  );
}

export function Overview({ report }: { report: InsightsReport }) {
  const { mode, step, series, requests, assumed, withheld } = report;
  const { main, more } = measuresFor(mode);
  const bars = series.map(({ start, requests: value }) => ({
    when: formatDate(step, start),
    value,
    text: counted(value, "request"),
  }));
  const rows = series
    .filter((point) => point.requests > 0)
    .map((point) => ({
      name: formatDate(step, point.start),
      cells: [number(point.requests), ...measureCells(point, main)],
    }));

  return (
    <Panel title={t("insights.overview.title")} text={t("insights.overview.text", { step })}>
      <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        <Tile
          name={t("insights.overview.requests")}
          value={number(requests)}
          detail={t("insights.overview.guessed", { count: assumed + withheld })}
        >
          <Chart name={t("insights.overview.requests")} shape="bars" points={bars} format={number} least={4} />
        </Tile>
        {main.map((measure) => (
          <MeasureTile key={measure} report={report} measure={measure}>
            <MeasureChart report={report} measure={measure} />
          </MeasureTile>
        ))}
      </div>
      <div className="grid grid-cols-2 gap-3 lg:grid-cols-3">
        {more.map((measure) => (
          <MeasureTile key={measure} report={report} measure={measure} />
        ))}
      </div>
      <details>
        <summary className="w-fit rounded py-1 text-sm text-muted hover:text-ink">
          {t("insights.overview.as_table")}
        </summary>
        <div className="pt-2">
          <DataTable
            label={t("insights.overview.table")}
            columns={[
              step === "day" ? t("insights.overview.day") : t("insights.overview.month"),
              t("insights.overview.requests"),
              ...main.map(measureName),
            ]}
            rows={rows}
          />
        </div>
      </details>
    </Panel>
  );
}
