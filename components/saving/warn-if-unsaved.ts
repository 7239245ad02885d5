import { navigate } from "@/lib/client/navigation";
import { paths } from "@/lib/client/route";
import { isShown } from "@/lib/client/saving/open-texts";
import type { SavedText } from "@/lib/client/saving/saved-text";
import { noteIdOf } from "@/lib/client/saving/server-texts";
import { t } from "@/lib/client/text/t";
import { toast } from "@/lib/client/toasts";
import { shorten } from "@/lib/protocol/shorten";
import { settingsSection } from "../shell/panels";

const TITLE_CHARS = 40;

/** For a text that is off screen: tells the person if its save turns out to need them. A retry does not. */
export function warnIfUnsaved(text: SavedText) {
  const unsubscribe = text.state.subscribe(check);

  function check() {
    const { status, value, name } = text;
    const isStuck = status.type === "conflict" || (status.type === "failed" && !status.retries);
    if (isStuck || isShown(text) || !text.isBusy) unsubscribe();
    if (!isStuck || isShown(text)) return;
    const id = noteIdOf(name);
    const title = shorten(value.title, TITLE_CHARS) || t("saving.untitled");
    toast(id ? t("saving.note_unsaved", { title }) : t("saving.instructions_unsaved"), {
      tone: "error",
      action: {
        label: t("saving.review"),
        run: () => (id ? navigate(paths.note(id)) : settingsSection.set("general")),
      },
    });
  }
  check();
}
