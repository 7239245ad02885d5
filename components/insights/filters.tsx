import { t } from "@/lib/client/text/t";
import type { InsightsQuery } from "@/lib/protocol/insights";
import { Segmented } from "../ui/segmented";

const modeOptions = () =>
  [
    { value: "all", label: t("insights.filter.all_modes") },
    { value: "chat", label: t("mode.chat") },
    { value: "civic", label: t("mode.civic") },
    { value: "action", label: t("insights.filter.actions") },
  ] as const;
const periodOptions = () =>
  [
    { value: "7d", label: t("insights.filter.week") },
    { value: "30d", label: t("insights.filter.month") },
    { value: "12m", label: t("insights.filter.year") },
    { value: "all", label: t("insights.filter.all_time") },
  ] as const;
const scopeLabels = () =>
  [
    { value: "mine", label: t("insights.filter.mine") },
    { value: "everyone", label: t("insights.filter.everyone") },
  ] as const;

interface Props {
  query: InsightsQuery;
  withScope: boolean;
  onChange: (query: InsightsQuery) => void;
}

export function Filters({ query, withScope, onChange }: Props) {
  return (
    <div className="flex flex-wrap gap-2">
      <Segmented
        label={t("mode.label")}
        options={modeOptions()}
        value={query.mode}
        onChange={(mode) => onChange({ ...query, mode })}
      />
      <Segmented
        label={t("insights.filter.period")}
        options={periodOptions()}
        value={query.period}
        onChange={(period) => onChange({ ...query, period })}
      />
      {withScope && (
        <Segmented
          label={t("insights.filter.whose")}
          options={scopeLabels()}
          value={query.scope}
          onChange={(scope) => onChange({ ...query, scope })}
        />
      )}
    </div>
  );
}
