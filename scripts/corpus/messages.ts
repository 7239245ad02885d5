import type { Conversation } from "@/lib/clarification/gaps/message-passages";
import { readFolder, splitOf, takeWord, withLineBreaks } from "./read-lines";

export interface MessageRow extends Conversation {
  /** `ok`, `danger`, a gap of the catalogue, or `ask` where the gap is not named. */
  label: string;
}

export const needsQuestion = ({ label }: MessageRow): boolean => label !== "ok" && label !== "danger";

/** `label+file turn >> A: the assistant's turn >> message` */
export function parseMessage(line: string): MessageRow {
  const [head, rest] = takeWord(line);
  const [label = "", ...flags] = head.split("+");
  const turns = withLineBreaks(rest).split(" >> ");
  const message = turns.pop();
  if (!message) throw new Error(`This row has no message: ${line}`);
  const history = turns.map((turn) =>
    turn.startsWith("A: ")
      ? { role: "assistant" as const, content: turn.slice(3) }
      : { role: "user" as const, content: turn },
  );
  return { label, message, history, hasAttachment: flags.includes("file"), hasNotes: flags.includes("notes") };
}

export const readMessages = () =>
  readFolder("messages", (lines) => lines.map(parseMessage)).map((row) => ({
    ...row,
    split: splitOf(row, row.message),
  }));
