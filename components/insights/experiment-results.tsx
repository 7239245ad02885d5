import type { Comparison } from "@/lib/protocol/insights";
import { cx } from "../ui/cx";
import { counted, number, percent, signed } from "./format";
import { boxClass } from "./panel";
import { Tile } from "./tile";

const VERDICTS: Record<Comparison["verdict"], string> = {
  "not enough data": "Not enough data",
  "no clear difference": "No clear difference",
  "asking helps": "Asking helps",
  "asking hurts": "Asking hurts",
};

const points = (share: number) => signed(share, number(Math.abs(share) * 100));

/** The interval on a line whose middle is no difference. */
function IntervalBar({ difference, low, high }: { difference: number; low: number; high: number }) {
  const reach = Math.max(0.1, 1.2 * Math.abs(low), 1.2 * Math.abs(high));
  const x = (share: number) => `${50 + (50 * share) / reach}%`;
  return (
    <div aria-hidden className="mt-2 text-xs text-muted">
      <svg className="h-5 w-full">
        <line x2="100%" y1="50%" y2="50%" className="stroke-line" />
        <line x1="50%" x2="50%" y2="100%" className="stroke-line-strong" />
        <line x1={x(low)} x2={x(high)} y1="50%" y2="50%" strokeLinecap="round" className="stroke-accent stroke-3" />
        <circle cx={x(difference)} cy="50%" r={5} className="fill-accent" />
      </svg>
      <div className="grid grid-cols-3">
        <span>Hurts</span>
        <span className="text-center">0</span>
        <span className="text-right">Helps</span>
      </div>
    </div>
  );
}

export function ExperimentResults({ results, unit }: { results: Comparison; unit: string }) {
  const { ask, control, needed, verdict, difference, interval } = results;
  return (
    <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {Object.entries({ "Accepted when asking": ask, "Accepted when not asking": control }).map(([name, arm]) => (
        <Tile
          key={name}
          name={name}
          value={percent(arm.acceptance_rate)}
          detail={`The mean of ${counted(arm.units, unit)}. In all, ${number(arm.accepted)} of ${counted(arm.requests, "unclear request")}.`}
        />
      ))}
      <div role="group" aria-label="Difference" className={cx(boxClass, "p-4 sm:max-lg:col-span-2")}>
        <h3 className="text-sm font-medium">Difference</h3>
        <p className="text-xl/8 font-semibold">{VERDICTS[verdict]}</p>
        <p className="text-[0.8125rem] text-muted">
          {interval && difference !== null
            ? `${points(difference)} points, 95% interval ${points(interval.low)} to ${points(interval.high)}`
            : `Each arm needs ${counted(needed.units, unit)} and ${counted(needed.requests, "unclear request")}.`}
        </p>
        {interval && difference !== null && <IntervalBar difference={difference} {...interval} />}
      </div>
    </div>
  );
}
