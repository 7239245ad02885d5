import { t } from "@/lib/client/text/t";

export interface Point {
  when: string;
  value: number | null;
  /** What a pointer over it shows. */
  text: string;
}

interface Props {
  name: string;
  points: Point[];
  shape: "bars" | "line";
  format: (value: number) => string;
  /** The scale reaches at least this high. */
  least: number;
  healthy?: { from: number; to: number };
}

/** The least round number that is no smaller than `value`. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 3, 4, 5, 6, 8].find((step) => step * power >= value) ?? 10);
}

function summarize(name: string, points: Point[], format: Props["format"]): string {
  const values = points.flatMap(({ value }) => value ?? []);
  if (values.length === 0) return t("insights.chart.empty", { name });
  const [low, high, last] = [Math.min(...values), Math.max(...values), values.at(-1) ?? 0].map(format);
  return t("insights.chart.summary", { name, low, high, last });
}

/** Positions are percentages, so it fills any width with no measuring and no stretched strokes. */
export function Chart({ name, points, shape, format, least, healthy }: Props) {
  const top = roundUp(Math.max(least, healthy?.to ?? 0, ...points.map(({ value }) => value ?? 0)));
  const x = (columns: number) => `${(100 * columns) / points.length}%`;
  const height = (value: number) => `${(100 * value) / top}%`;
  const y = (value: number) => height(top - value);

  function mark(value: number, index: number) {
    if (shape === "bars") return <rect x={x(index + 0.15)} width={x(0.7)} y={y(value)} height={height(value)} rx={1} />;
    const next = points[index + 1]?.value;
    return (
      <>
        <circle cx={x(index + 0.5)} cy={y(value)} r={points.length > 15 ? 1.75 : 2.5} />
        {next != null && (
          <line
            x1={x(index + 0.5)}
            y1={y(value)}
            x2={x(index + 1.5)}
            y2={y(next)}
            className="stroke-accent stroke-[1.5]"
          />
        )}
      </>
    );
  }

  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-2 gap-y-1.5 text-xs text-muted tabular-nums">
      <div aria-hidden className="-my-2 flex min-w-8 flex-col justify-between text-right">
        <span>{format(top)}</span>
        <span>0</span>
      </div>
      <svg role="img" aria-label={summarize(name, points, format)} className="h-20 w-full overflow-visible fill-accent">
        {healthy && (
          <rect
            y={y(healthy.to)}
            width="100%"
            height={height(healthy.to - healthy.from)}
            className="fill-accent-soft"
          />
        )}
        <line x2="100%" className="stroke-line" />
        <line x2="100%" y1="100%" y2="100%" className="stroke-line-strong" />
        {points.map(({ when, value, text }, index) => (
          <g key={index}>
            <title>{`${when}: ${text}`}</title>
            <rect x={x(index)} width={x(1)} height="100%" className="fill-transparent hover:fill-ink/10" />
            {value !== null && <g className="pointer-events-none">{mark(value, index)}</g>}
          </g>
        ))}
      </svg>
      <div aria-hidden className="col-start-2 flex justify-between">
        <span>{points[0]?.when}</span>
        <span>{points.at(-1)?.when}</span>
      </div>
    </div>
  );
}
