import { useQuery } from "@tanstack/react-query";
import { ApiError } from "@/lib/client/api-error";
import { requestJson } from "@/lib/client/request";
import { noteUrl } from "@/lib/client/workspaces";
import type { Note } from "@/lib/protocol/workspace";
import { EmptyState } from "../ui/empty-state";
import { ErrorNotice } from "../ui/error-notice";
import { Loading } from "../ui/loading";
import { NoteEditor } from "./note-editor";
import { PageFrame } from "./page-frame";

export function NoteView({ id, from }: { id: string; from: string | null }) {
  // It is read afresh on every visit, since an editor that began from an old copy would save it over a newer one.
  const { data, error, refetch } = useQuery({
    queryKey: ["note", id],
    queryFn: () => requestJson<Note>(noteUrl(id)),
    gcTime: 0,
    staleTime: Infinity,
  });
  if (data) return <NoteEditor note={data} from={from} />;

  const isGone = error instanceof ApiError && error.status === 404;
  return (
    <PageFrame title={undefined} from={from}>
      {!error && <Loading />}
      {isGone ? (
        <EmptyState title="This note is not here" text="It may have been deleted, or the link may be wrong." />
      ) : (
        <ErrorNotice error={error} onRetry={refetch} />
      )}
    </PageFrame>
  );
}
