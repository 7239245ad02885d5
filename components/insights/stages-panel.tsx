import { useState } from "react";
import { t } from "@/lib/client/text/t";
import type { InsightsReport } from "@/lib/protocol/insights";
import { cx } from "../ui/cx";
import { inputClass } from "../ui/field";
import { number, percent } from "./format";
import { nameOf } from "./labels";
import { boxClass, Panel } from "./panel";

export function StagesPanel({ report }: { report: InsightsReport }) {
  const [chosen, setChosen] = useState("");
  if (report.stages.length === 0) return null;
  const kinds = report.kinds.filter(({ stages }) => stages.length > 0);
  const shown = kinds.find(({ kind }) => kind === chosen);
  const { stages } = shown ?? report;
  const all = stages.reduce((sum, { replies }) => sum + replies, 0);

  const picker = (
    <div className="w-52">
      <select
        aria-label={t("insights.stages.kind")}
        className={inputClass}
        value={shown?.kind ?? ""}
        onChange={(event) => setChosen(event.target.value)}
      >
        <option value="">{t("insights.stages.every_kind")}</option>
        {kinds.map(({ kind }) => (
          <option key={kind} value={kind}>
            {nameOf(kind)}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <Panel title={t("insights.stages.title")} text={t("insights.stages.text")} action={picker}>
      <ul className={cx(boxClass, "grid gap-x-8 gap-y-3 p-4 text-sm sm:grid-cols-2")}>
        {stages.map(({ stage, replies }) => (
          <li key={stage} className="flex flex-wrap justify-between gap-x-3 gap-y-1">
            {nameOf(stage)}
            <span className="tabular-nums">
              {percent(replies / all)}{" "}
              <span className="text-xs text-muted">
                {t("format.part_of", { part: number(replies), whole: number(all) })}
              </span>
            </span>
            <svg aria-hidden className="h-1.5 w-full rounded-full bg-hover">
              <rect width={`${(100 * replies) / all}%`} height="100%" className="fill-accent" />
            </svg>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
