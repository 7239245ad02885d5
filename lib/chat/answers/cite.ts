import { cleanText } from "@/lib/protocol/clean-text";
import type { NewSource, Source } from "@/lib/protocol/part";
import { partsOf } from "@/lib/protocol/read-parts";
import { shorten } from "@/lib/protocol/shorten";
import type { Draft } from "./draft";

const identity = ({ url, passage }: Pick<Source, "url" | "passage">) =>
  url ?? JSON.stringify([passage?.attachment_id, passage?.note_id, passage?.page, passage?.text]);

/** Adds a source to an answer, and gives its number. A source that is there already keeps the one it has. */
export function cite(draft: Draft, source: NewSource): number {
  const sources = partsOf(draft.message, "source");
  const known = sources.find((each) => identity(each) === identity(source));
  if (known) return known.number;
  const number = Math.max(0, ...sources.map((each) => each.number)) + 1;
  const title = cleanText(shorten(source.title, 200));
  draft.add({ ...source, type: "source", number, title });
  return number;
}
