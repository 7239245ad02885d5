import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Pencil, SquarePen, Trash2 } from "lucide-react";
import { useState } from "react";
import { navigate } from "@/lib/client/navigation";
import { CONVERSATIONS, workspacesQuery } from "@/lib/client/queries";
import { request } from "@/lib/client/request";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import { workspaceUrl } from "@/lib/client/workspaces";
import { ConversationList } from "../sidebar/conversation-list";
import { buttonClass } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { EmptyState } from "../ui/empty-state";
import { ErrorNotice } from "../ui/error-notice";
import { IconButton } from "../ui/icon-button";
import { Link } from "../ui/link";
import { Loading } from "../ui/loading";
import { NameDialog } from "../ui/name-dialog";
import { NoteList } from "./note-list";
import { PageFrame } from "./page-frame";

export function WorkspaceView({ id, from }: { id: string; from: string | null }) {
  const client = useQueryClient();
  const { data, error, isFetching, refetch } = useQuery(workspacesQuery);
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const workspace = data?.find((each) => each.id === id);

  if (!workspace) {
    const missing = <EmptyState title={t("workspace.gone")} text={t("common.maybe_deleted")} />;
    return (
      <PageFrame title={undefined} from={from}>
        {error ? <ErrorNotice error={error} onRetry={refetch} /> : data && !isFetching ? missing : <Loading />}
      </PageFrame>
    );
  }

  async function rename(name: string) {
    await request(workspaceUrl(id), { method: "PATCH", body: { name } });
    await refetch();
  }

  async function remove() {
    await request(workspaceUrl(id), { method: "DELETE" });
    navigate(paths.newChat(), { replace: true });
    await Promise.all([
      client.invalidateQueries(workspacesQuery),
      client.invalidateQueries({ queryKey: CONVERSATIONS }),
    ]);
  }

  const close = () => setDialog(null);
  return (
    <PageFrame title={workspace.name} from={from}>
      <div className="flex items-start gap-1">
        <h1 dir="auto" className="min-w-0 grow text-2xl font-semibold tracking-tight wrap-anywhere">
          {workspace.name}
        </h1>
        <IconButton icon={Pencil} label={t("workspace.rename")} onClick={() => setDialog("rename")} />
        <IconButton icon={Trash2} label={t("workspace.delete")} onClick={() => setDialog("delete")} />
      </div>
      <NoteList workspaceId={id} />
      <section className="flex flex-col gap-2">
        <div className="flex items-center justify-between">
          <h2 className="font-semibold">{t("workspace.chats")}</h2>
          <Link href={paths.newChat(id)} className={buttonClass("secondary", "sm")}>
            <SquarePen aria-hidden />
            {t("workspace.new_chat")}
          </Link>
        </div>
        <div className="-mx-2.5 flex flex-col gap-3">
          <ConversationList workspaceId={id} />
        </div>
      </section>
      {dialog === "rename" && (
        <NameDialog
          title={t("workspace.rename")}
          initial={workspace.name}
          submitLabel={t("common.rename")}
          onSubmit={rename}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={t("common.confirm_delete", { name: workspace.name })}
          text={t("workspace.delete_text")}
          confirmLabel={t("common.delete")}
          onConfirm={remove}
          onClose={close}
        />
      )}
    </PageFrame>
  );
}
