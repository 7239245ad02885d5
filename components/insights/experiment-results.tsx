import { t } from "@/lib/client/text/t";
import type { Comparison } from "@/lib/protocol/insights";
import { cx } from "../ui/cx";
import { counted, number, percent, signed } from "./format";
import { boxClass } from "./panel";
import { Tile } from "./tile";

const verdicts = (): Record<Comparison["verdict"], string> => ({
  "not enough data": t("insights.results.too_few"),
  "no clear difference": t("insights.results.no_difference"),
  "asking helps": t("insights.results.asking_helps"),
  "asking hurts": t("insights.results.asking_hurts"),
});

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
        <span>{t("insights.results.hurts")}</span>
        <span className="text-center">0</span>
        <span className="text-right">{t("insights.results.helps")}</span>
      </div>
    </div>
  );
}

export function ExperimentResults({ results, unit }: { results: Comparison; unit: "user" | "conversation" }) {
  const { ask, control, needed, verdict, difference, interval } = results;
  return (
    <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {Object.entries({ [t("insights.results.asking")]: ask, [t("insights.results.not_asking")]: control }).map(
        ([name, arm]) => (
          <Tile
            key={name}
            name={name}
            value={percent(arm.acceptance_rate)}
            detail={t("insights.results.arm", {
              units: counted(arm.units, unit),
              accepted: arm.accepted,
              requests: counted(arm.requests, "unclear_request"),
            })}
          />
        ),
      )}
      <div
        role="group"
        aria-label={t("insights.results.difference")}
        className={cx(boxClass, "p-4 sm:max-lg:col-span-2")}
      >
        <h3 className="text-sm font-medium">{t("insights.results.difference")}</h3>
        <p className="text-xl/8 font-semibold">{verdicts()[verdict]}</p>
        <p className="text-[0.8125rem] text-muted">
          {interval && difference !== null
            ? t("insights.results.interval", {
                difference: points(difference),
                low: points(interval.low),
                high: points(interval.high),
              })
            : t("insights.results.needed", {
                units: counted(needed.units, unit),
                requests: counted(needed.requests, "unclear_request"),
              })}
        </p>
        {interval && difference !== null && <IntervalBar difference={difference} {...interval} />}
      </div>
    </div>
  );
}
