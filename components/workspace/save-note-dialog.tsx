import { useState } from "react";
import { withoutMarks } from "@/lib/client/markdown/without-marks";
import { navigate } from "@/lib/client/navigation";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import { toast } from "@/lib/client/toasts";
import { createNote } from "@/lib/client/workspaces";
import { LIMITS } from "@/lib/protocol/limits";
import { Field } from "../ui/field";
import { FormDialog } from "../ui/form-dialog";
import { useWorkspaceChoice } from "./use-workspace-choice";

const TITLE_WORDS = 8;

function suggestTitle(body: string): string {
  const firstLine = /[\p{L}\p{N}].{0,100}/u.exec(body)?.[0] ?? "";
  return withoutMarks(firstLine)
    .split(" ")
    .slice(0, TITLE_WORDS)
    .join(" ")
    .replace(/[.,:;]$/, "");
}

interface Props {
  body: string;
  workspaceId: string | null;
  onClose: () => void;
}

export function SaveNoteDialog({ body, workspaceId, onClose }: Props) {
  const choice = useWorkspaceChoice(workspaceId);
  const [title, setTitle] = useState(() => suggestTitle(body));

  async function save() {
    const workspace = await choice.resolve();
    if (!workspace) return;
    const { id } = await createNote(workspace, { title: title.trim(), body });
    toast(t("note.saved"), { action: { label: t("note.open"), run: () => navigate(paths.note(id)) } });
  }

  return (
    <FormDialog
      title={t("answer.save_as_note")}
      submitLabel={t("common.save")}
      canSubmit={choice.isChosen && title.trim() !== ""}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label={t("note.title")}>
        {(control) => (
          <input
            {...control}
            dir="auto"
            maxLength={LIMITS.titleChars}
            value={title}
            onChange={(event) => setTitle(event.target.value)}
          />
        )}
      </Field>
      {choice.fields}
    </FormDialog>
  );
}
