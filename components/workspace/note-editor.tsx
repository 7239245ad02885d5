import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Folder, Trash2 } from "lucide-react";
import { useState } from "react";
import { navigate } from "@/lib/client/navigation";
import { workspacesQuery } from "@/lib/client/queries";
import { request } from "@/lib/client/request";
import { paths } from "@/lib/client/route";
import { useAutosave } from "@/lib/client/use-autosave";
import { notesQuery, noteUrl } from "@/lib/client/workspaces";
import { LIMITS } from "@/lib/protocol/limits";
import type { Note } from "@/lib/protocol/workspace";
import { Markdown } from "../markdown/markdown";
import { Button, buttonClass } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { cx } from "../ui/cx";
import { inputClass } from "../ui/field";
import { IconButton } from "../ui/icon-button";
import { Link } from "../ui/link";
import { Segmented } from "../ui/segmented";
import { PageFrame } from "./page-frame";

type Text = Pick<Note, "title" | "body">;

const MODES = [
  { value: "read", label: "Read" },
  { value: "edit", label: "Edit" },
] as const;

/** A browser carries at most 64 kB of requests past the closing of a page. */
const KEEPALIVE_CHARS = 15_000;

export function NoteEditor({ note, from }: { note: Note; from: string | null }) {
  const { id, workspace_id } = note;
  const client = useQueryClient();
  const workspace = useQuery(workspacesQuery).data?.find((each) => each.id === workspace_id);
  const [text, setText] = useState<Text>(note);
  const [saved, setSaved] = useState(text);
  const [mode, setMode] = useState<"read" | "edit">(note.body ? "read" : "edit");
  const [isDeleting, setDeleting] = useState(false);

  const save = useMutation({
    scope: { id },
    mutationFn: ({ title, body }: Text) =>
      request(noteUrl(id), {
        method: "PATCH",
        body: { title: title.trim() || saved.title, body },
        keepalive: body.length < KEEPALIVE_CHARS,
      }),
    onSuccess(_response, sent) {
      setSaved(sent);
      void client.invalidateQueries(notesQuery(workspace_id));
    },
  });
  useAutosave(text === saved || isDeleting ? null : text, save.mutate);

  async function remove() {
    await request(noteUrl(id), { method: "DELETE" });
    navigate(paths.workspace(workspace_id), { replace: true });
  }

  const bar = (
    <Link href={paths.workspace(workspace_id)} className={cx(buttonClass("ghost", "sm"), "min-w-0 shrink!")}>
      <Folder aria-hidden />
      <bdi className="truncate">{workspace?.name ?? "Workspace"}</bdi>
    </Link>
  );

  return (
    <PageFrame title={saved.title} from={from} bar={bar}>
      <div className="flex items-center gap-2">
        <Segmented label="View" options={MODES} value={mode} onChange={setMode} />
        <p role="status" className="grow text-xs text-muted">
          {save.isError ? "Not saved" : text !== saved ? "Saving…" : save.isSuccess && "Saved"}
        </p>
        {save.isError && (
          <Button size="sm" onClick={() => save.mutate(text)}>
            Save again
          </Button>
        )}
        <IconButton icon={Trash2} label="Delete note" onClick={() => setDeleting(true)} />
      </div>
      <div className="flex grow flex-col gap-3">
        <h1 dir="auto" className={mode === "edit" ? "sr-only" : "text-2xl font-semibold tracking-tight wrap-anywhere"}>
          {text.title.trim() || note.title}
        </h1>
        {mode === "read" ? (
          <Markdown text={text.body} />
        ) : (
          <>
            <input
              aria-label="Title"
              dir="auto"
              maxLength={LIMITS.titleChars}
              className={cx(inputClass, "text-lg! font-semibold")}
              value={text.title}
              onChange={(event) => setText({ ...text, title: event.target.value })}
            />
            <textarea
              autoFocus={!note.body}
              aria-label="Note"
              dir="auto"
              placeholder="Write in Markdown. It is saved as you type."
              maxLength={LIMITS.noteChars}
              className={cx(inputClass, "min-h-64 grow resize-none py-3 leading-6")}
              value={text.body}
              onChange={(event) => setText({ ...text, body: event.target.value })}
            />
          </>
        )}
      </div>
      {isDeleting && (
        <ConfirmDialog
          title={`Delete “${saved.title}”?`}
          text="This cannot be undone."
          confirmLabel="Delete"
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        />
      )}
    </PageFrame>
  );
}
