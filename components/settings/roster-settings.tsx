import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { downloadRosters, rostersQuery } from "@/lib/client/civic/rosters";
import { formatDay } from "@/lib/client/text/formats";
import { t } from "@/lib/client/text/t";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Section } from "./section";

export function RosterSettings({ canUpdate }: { canUpdate: boolean }) {
  const client = useQueryClient();
  const { data, error } = useQuery(rostersQuery);
  const update = useMutation({
    meta: { inline: true },
    mutationFn: downloadRosters,
    onSuccess: (status) => client.setQueryData(rostersQuery.queryKey, status),
  });
  const hasAny = data?.rosters.some(({ updated_at }) => updated_at);

  return (
    <Section
      title={t("settings.rosters.title")}
      text={t(canUpdate ? "settings.rosters.for_admin" : "settings.rosters.for_others")}
    >
      {canUpdate && (
        <Button className="self-start" busy={update.isPending} onClick={() => update.mutate()}>
          <Download aria-hidden />
          {hasAny ? t("settings.rosters.update") : t("settings.rosters.download")}
        </Button>
      )}
      <ErrorNotice error={error ?? update.error} />
      <ul aria-live="polite" className="divide-y rounded-xl border text-sm empty:hidden">
        {data?.rosters.map(({ id, name, credit, updated_at, count, error }) => (
          <li key={id} className="px-3 py-2 wrap-anywhere">
            <p className="flex flex-wrap justify-between gap-x-3">
              {name}
              <span className="text-muted">
                {updated_at
                  ? t("settings.rosters.entries", { count, date: formatDay(updated_at) })
                  : t("settings.rosters.missing")}
              </span>
            </p>
            <p className="text-xs text-muted">{credit}</p>
            {error && <p className="text-xs text-danger">{error}</p>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
