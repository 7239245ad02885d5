import type { Comparison, InsightsReport, Measure, Measures, Summary } from "@/lib/protocol/insights";

type Cell = string | number | null | undefined;

const HEADER = ["section", "name", "measure", "value", "count", "of"];

function cell(value: Cell): string {
  if (typeof value !== "string") return value == null ? "" : String(Number(value.toFixed(6)));
  // A spreadsheet would run text that starts like a formula.
  const text = /^[\s=+\-@]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function measureRows(measures: Measures): Cell[][] {
  const rates = Object.entries(measures.counts).map(([name, { count, of }]) => [
    name,
    measures[name as Measure],
    count,
    of,
  ]);
  return [["requests", measures.requests], ...rates];
}

function summaryRows(summary: Summary): Cell[][] {
  const all = summary.stages.reduce((sum, { replies }) => sum + replies, 0);
  return [
    ...measureRows(summary),
    ["assumed", summary.assumed],
    ["withheld", summary.withheld],
    ["offered", summary.offered],
    ["tapped", summary.tapped],
    ["hurried", summary.hurried],
    ...summary.stages.map(({ stage, replies }) => [`stage_${stage}`, replies / all, replies, all]),
  ];
}

function experimentRows({ ask, control, difference, interval }: Comparison): Cell[][] {
  return [
    ...Object.entries({ ask, control }).flatMap(([name, arm]) => [
      [name, "units", arm.units],
      [name, "acceptance_rate", arm.acceptance_rate, arm.accepted, arm.requests],
    ]),
    ["difference", "acceptance_rate", difference],
    ["difference", "interval_low", interval?.low],
    ["difference", "interval_high", interval?.high],
  ];
}

/** One figure a row, which suits a pivot table. */
export function reportCsv(report: InsightsReport): string {
  const { mode, step, series, kinds, experiment } = report;
  const rows: Cell[][] = [
    HEADER,
    ...summaryRows(report).map((row) => ["total", mode, ...row]),
    ...kinds.flatMap((kind) => summaryRows(kind).map((row) => ["kind", kind.kind, ...row])),
    ...series.flatMap((point) => measureRows(point).map((row) => [step, point.start, ...row])),
    ...(experiment.results ? experimentRows(experiment.results) : []).map((row) => ["experiment", ...row]),
  ];
  return rows.map((row) => `${HEADER.map((_, column) => cell(row[column])).join(",")}\r\n`).join("");
}
