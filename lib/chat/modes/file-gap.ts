import { whichFile, WHICH_FILE } from "@/lib/clarification/gaps/which-file";
import { splitSections } from "@/lib/files/sections";
import type { Attachment } from "@/lib/protocol/attachment";
import type { Locale } from "@/lib/protocol/locale";
import type { Message } from "@/lib/protocol/message";
import { filesOf, taskOf, textOf } from "@/lib/protocol/read-parts";
import type { TurnContext } from "../turn-context";

const TITLE_CHARS = 80;

function titleOf(opening: string): string {
  const [line = ""] = splitSections(opening)[0]?.text.trim().split("\n", 1) ?? [];
  // A table's first row names its columns, and not the file.
  return line.length <= TITLE_CHARS && !/[\t,;]/.test(line) ? line.replace(/^#+ /, "") : "";
}

/** What a message tells about which file is meant: the choice on a card, a file sent alone, or its words. */
function saidIn(message: Message): string[] {
  const [task, files] = [taskOf(message), filesOf(message)];
  if (message.role === "user") return [textOf(message), files.length === 1 ? (files[0]?.name ?? "") : ""];
  const chosen = task?.mode === "chat" ? task.answers.filter(({ question }) => question.id === WHICH_FILE) : [];
  return chosen.flatMap(({ values }) => (values.length === 1 ? values : []));
}

/** The "which file?" question, if the request needs it. Files that come with the request are the ones that it means. */
export async function fileGap(turn: TurnContext, message: string, attached: Attachment[], locale: Locale | undefined) {
  const history = await turn.history();
  const sent = attached.length > 0 ? attached : history.flatMap(filesOf);
  const ids = sent.filter(({ kind }) => kind === "text").map(({ id }) => id);
  if (ids.length < 2) return undefined;
  const openings = await turn.store.attachments.openings(ids);
  const files = ids
    .flatMap((id) => openings.filter((file) => file.id === id))
    .map(({ name, opening }) => ({ name, title: titleOf(opening) }));
  return whichFile({
    message,
    locale,
    files,
    earlier: attached.length > 0 ? [] : history.toReversed().flatMap(saidIn),
    meanings: (phrases) => turn.deps.retriever.meanings(phrases),
  });
}
