import type { InsightsQuery } from "@/lib/protocol/insights";
import { Segmented } from "../ui/segmented";

const MODES = [
  { value: "all", label: "Chat and civic" },
  { value: "chat", label: "Chat" },
  { value: "civic", label: "Civic" },
  { value: "action", label: "Actions" },
] as const;
const PERIODS = [
  { value: "7d", label: "7 days" },
  { value: "30d", label: "30 days" },
  { value: "12m", label: "12 months" },
  { value: "all", label: "All time" },
] as const;
const SCOPES = [
  { value: "mine", label: "Mine" },
  { value: "everyone", label: "Everyone's" },
] as const;

interface Props {
  query: InsightsQuery;
  withScope: boolean;
  onChange: (query: InsightsQuery) => void;
}

export function Filters({ query, withScope, onChange }: Props) {
  return (
    <div className="flex flex-wrap gap-2">
      <Segmented label="Mode" options={MODES} value={query.mode} onChange={(mode) => onChange({ ...query, mode })} />
      <Segmented
        label="Period"
        options={PERIODS}
        value={query.period}
        onChange={(period) => onChange({ ...query, period })}
      />
      {withScope && (
        <Segmented
          label="Whose requests"
          options={SCOPES}
          value={query.scope}
          onChange={(scope) => onChange({ ...query, scope })}
        />
      )}
    </div>
  );
}
