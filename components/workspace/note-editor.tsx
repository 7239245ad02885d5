import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Folder, Trash2 } from "lucide-react";
import { useState } from "react";
import { navigate } from "@/lib/client/navigation";
import { workspacesQuery } from "@/lib/client/queries";
import { request } from "@/lib/client/request";
import { paths } from "@/lib/client/route";
import { discardTexts } from "@/lib/client/saving/open-texts";
import { noteText } from "@/lib/client/saving/server-texts";
import { t } from "@/lib/client/text/t";
import { noteUrl } from "@/lib/client/workspaces";
import { LIMITS } from "@/lib/protocol/limits";
import type { VersionedNote } from "@/lib/protocol/workspace";
import { Markdown } from "../markdown/markdown";
import { SaveLabel, SaveNotice } from "../saving/save-notice";
import { useServerText } from "../saving/use-server-text";
import { buttonClass } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { cx } from "../ui/cx";
import { inputClass } from "../ui/field";
import { IconButton } from "../ui/icon-button";
import { Link } from "../ui/link";
import { Segmented } from "../ui/segmented";
import { PageFrame } from "./page-frame";

const modeOptions = () =>
  [
    { value: "read", label: t("note.read") },
    { value: "edit", label: t("common.edit") },
  ] as const;

export function NoteEditor({ note, from }: { note: VersionedNote; from: string | null }) {
  const { id, workspace_id } = note;
  const client = useQueryClient();
  const workspace = useQuery(workspacesQuery).data?.find((each) => each.id === workspace_id);
  const { text, value, status } = useServerText(() => noteText(client, id, note));
  const title = value.title.trim() || note.title;
  const [mode, setMode] = useState<"read" | "edit">(note.body ? "read" : "edit");
  const [isDeleting, setDeleting] = useState(false);

  async function remove() {
    await request(noteUrl(id), { method: "DELETE" });
    discardTexts(text.name);
    navigate(paths.workspace(workspace_id), { replace: true });
  }

  const bar = (
    <Link href={paths.workspace(workspace_id)} className={cx(buttonClass("ghost", "sm"), "min-w-0 shrink!")}>
      <Folder aria-hidden />
      <bdi className="truncate">{workspace?.name ?? t("workspace.label")}</bdi>
    </Link>
  );

  return (
    <PageFrame title={title} from={from} bar={bar}>
      <div className="flex items-center gap-2">
        <Segmented label={t("note.view")} options={modeOptions()} value={mode} onChange={setMode} />
        <SaveLabel status={status} />
        <IconButton icon={Trash2} label={t("note.delete")} onClick={() => setDeleting(true)} />
      </div>
      <SaveNotice text={text} status={status} />
      <div className="flex grow flex-col gap-3">
        <h1 dir="auto" className={mode === "edit" ? "sr-only" : "text-2xl font-semibold tracking-tight wrap-anywhere"}>
          {title}
        </h1>
        {mode === "read" ? (
          <Markdown text={value.text} />
        ) : (
          <>
            <input
              aria-label={t("note.title")}
              dir="auto"
              maxLength={LIMITS.titleChars}
              className={cx(inputClass, "text-lg! font-semibold")}
              value={value.title}
              onChange={(event) => text.change({ title: event.target.value })}
            />
            <textarea
              autoFocus={!note.body}
              aria-label={t("note.body")}
              dir="auto"
              placeholder={t("note.placeholder")}
              maxLength={LIMITS.noteChars}
              className={cx(inputClass, "min-h-64 grow resize-none py-3 leading-6")}
              value={value.text}
              onChange={(event) => text.change({ text: event.target.value })}
            />
          </>
        )}
      </div>
      {isDeleting && (
        <ConfirmDialog
          title={t("common.confirm_delete", { name: title })}
          text={t("common.cannot_undo")}
          confirmLabel={t("common.delete")}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        />
      )}
    </PageFrame>
  );
}
