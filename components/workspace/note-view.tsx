import { useQuery } from "@tanstack/react-query";
import { ApiError } from "@/lib/client/api-error";
import { requestJson } from "@/lib/client/request";
import { noteUrl } from "@/lib/client/workspaces";
import type { VersionedNote } from "@/lib/protocol/workspace";
import { ErrorNotice } from "../ui/error-notice";
import { Loading } from "../ui/loading";
import { MissingNote } from "./missing-note";
import { NoteEditor } from "./note-editor";
import { PageFrame } from "./page-frame";

export function NoteView({ id, from }: { id: string; from: string | null }) {
  // It is read afresh on every visit, since an editor that began from an old copy would meet a needless conflict.
  const { data, error, refetch } = useQuery({
    queryKey: ["note", id],
    queryFn: () => requestJson<VersionedNote>(noteUrl(id)),
    gcTime: 0,
    staleTime: Infinity,
  });
  if (data) return <NoteEditor note={data} from={from} />;

  const isGone = error instanceof ApiError && error.status === 404;
  return (
    <PageFrame title={undefined} from={from}>
      {!error && <Loading />}
      {isGone ? <MissingNote id={id} /> : <ErrorNotice error={error} onRetry={refetch} />}
    </PageFrame>
  );
}
