import { CITATION } from "@/lib/protocol/citation";
import type { Part, Source } from "@/lib/protocol/part";
import { textOf } from "@/lib/protocol/read-parts";
import type { ShowExcerpts } from "../prompt/fit-files";
import { cite } from "./cite";
import type { Draft } from "./draft";

const list = new Intl.ListFormat("en-GB");
const IN_PART = "too long for this model, so it read only the passages that best match your request.";
const isExcerpt = (part: Part): part is Source => part.type === "source" && part.passage?.attachment_id !== undefined;
const isAboutExcerpts = (part: Part) => isExcerpt(part) || (part.type === "notice" && part.text.endsWith(IN_PART));

/** Lists the passages that the model is sent as the answer's sources, and says that it was sent no more. */
export const showExcerpts =
  (draft: Draft): ShowExcerpts =>
  (names, excerpts) => {
    // A server may refuse one prompt as too long, and the model then never saw its passages.
    if (!textOf(draft.message)) draft.revise((parts) => parts.filter((part) => !isAboutExcerpts(part)));
    draft.notice(`${list.format(names.map((name) => `“${name}”`))} ${names.length > 1 ? "are" : "is"} ${IN_PART}`);
    return excerpts.map((excerpt) => cite(draft, excerpt));
  };

/** If the answer cites passages, only those stay under it. If it cites none, all that the model was sent do. */
export function keepCitedExcerpts(draft: Draft): void {
  const cited = new Set(textOf(draft.message).match(CITATION)?.join().match(/\d+/g)?.map(Number));
  const kept = draft.message.parts.filter((part) => !isExcerpt(part) || cited.has(part.number));
  if (kept.some(isExcerpt)) draft.revise(() => kept);
}
