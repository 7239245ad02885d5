import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { withoutMarks } from "@/lib/client/markdown/without-marks";
import { navigate } from "@/lib/client/navigation";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import { createNote, notesQuery } from "@/lib/client/workspaces";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Link } from "../ui/link";
import { NameDialog } from "../ui/name-dialog";

const PREVIEW_CHARS = 240;

export function NoteList({ workspaceId }: { workspaceId: string }) {
  const { data: notes, error, refetch } = useQuery(notesQuery(workspaceId));
  const [isAdding, setAdding] = useState(false);
  const add = async (title: string) => navigate(paths.note((await createNote(workspaceId, { title, body: "" })).id));

  return (
    <section className="flex flex-col gap-3">
      <div className="flex items-center justify-between">
        <h2 className="font-semibold">{t("note.list")}</h2>
        <Button size="sm" onClick={() => setAdding(true)}>
          <Plus aria-hidden />
          {t("note.new")}
        </Button>
      </div>
      <ErrorNotice error={error} onRetry={refetch} />
      {notes?.length === 0 && (
        <p className="rounded-xl border border-dashed p-6 text-center text-sm text-balance text-muted">
          {t("note.none")}
        </p>
      )}
      <ul className="grid grid-cols-1 gap-2 empty:hidden sm:grid-cols-2">
        {notes?.map(({ id, title, body }) => (
          <li key={id}>
            <Link
              href={paths.note(id)}
              className="block h-full rounded-xl border px-3.5 py-3 text-sm transition-colors hover:bg-panel"
            >
              <bdi className="block truncate font-medium">{title}</bdi>
              <bdi className="mt-0.5 line-clamp-2 text-[0.8125rem] wrap-anywhere text-muted">
                {withoutMarks(body.slice(0, PREVIEW_CHARS)).trim().replace(/\n+/g, " · ") || t("note.empty")}
              </bdi>
            </Link>
          </li>
        ))}
      </ul>
      {isAdding && (
        <NameDialog
          title={t("note.new")}
          submitLabel={t("common.create")}
          onSubmit={add}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}
