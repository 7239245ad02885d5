import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Download, RefreshCw } from "lucide-react";
import { downloadRosters, rostersQuery } from "@/lib/client/civic/rosters";
import { sentences, t } from "@/lib/client/text/t";
import { useSession } from "@/lib/client/use-session";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Notice } from "../ui/notice";
import { Progress } from "../ui/progress";
import { useCivicEdit, type CivicPartProps } from "./use-civic-edit";

const POLL_MS = 500;

/** Offers the rosters that would name these offices' holders, and finds the offices again once they are here. */
export function RosterOffer({ id, draft }: CivicPartProps) {
  const client = useQueryClient();
  const isAdmin = useSession().data?.user?.admin === true;
  const refresh = useCivicEdit(id);
  const download = useMutation({
    meta: { inline: true },
    mutationFn: downloadRosters,
    onSuccess(status) {
      client.setQueryData(rostersQuery.queryKey, status);
      refresh.mutate({ refresh: true });
    },
  });
  const { data } = useQuery({ ...rostersQuery, refetchInterval: download.isPending && POLL_MS });

  const rosters = data?.rosters ?? [];
  const wanted = rosters.filter((roster) => draft.missing_rosters?.some((each) => each.id === roster.id));
  const done = rosters.filter(({ updated_at }) => updated_at).length;
  // They may have been downloaded since this result was made, in Settings or for another result.
  const areHere = wanted.length > 0 && wanted.every(({ updated_at }) => updated_at);

  if (download.isPending) {
    return (
      <Notice>
        <p role="status" className="mb-2">
          {rosters.length > 0
            ? t("civic.rosters.downloaded", { done, count: rosters.length })
            : t("civic.rosters.downloading")}
        </p>
        <Progress label={t("civic.rosters.progress")} done={done} total={done > 0 ? rosters.length : null} />
      </Notice>
    );
  }

  const action = (areHere || isAdmin) && (
    <Button
      size="sm"
      busy={refresh.isPending}
      onClick={() => (areHere ? refresh.mutate({ refresh: true }) : download.mutate())}
    >
      {areHere ? <RefreshCw aria-hidden /> : <Download aria-hidden />}
      {areHere ? t("civic.rosters.show_names") : t("civic.rosters.download")}
    </Button>
  );
  const failed = download.isSuccess ? wanted.filter(({ error }) => error) : [];
  return (
    <>
      <Notice action={action}>{sentences(t("civic.rosters.about"), !action && t("civic.rosters.ask_admin"))}</Notice>
      {failed.length > 0 && (
        <Notice tone="error">
          {failed.map(({ id, name, error }) => (
            <p key={id}>{`${name}: ${error}`}</p>
          ))}
        </Notice>
      )}
      <ErrorNotice error={download.error ?? refresh.error} />
    </>
  );
}
