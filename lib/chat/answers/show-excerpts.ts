import type { Source } from "@/lib/protocol/part";
import type { ShowExcerpts } from "../prompt/fit-files";
import type { CiteNote } from "../prompt/relevant-notes";
import { cite } from "./cite";
import type { Draft } from "./draft";

const list = new Intl.ListFormat("en-GB");
const IN_PART = "too long for this model, so it read only the passages that best match your request.";
const isFromFile = ({ passage }: Source) => passage?.attachment_id !== undefined;
const isExcerpt = (source: Source) => isFromFile(source) || source.passage?.note_id !== undefined;

/** Lists the passages that the model is sent as the answer's sources, and says that it was sent no more. */
export const showExcerpts =
  (draft: Draft): ShowExcerpts =>
  (names, excerpts) => {
    const { content, metadata } = draft.message;
    // A server may refuse one prompt as too long, and the model then never saw its passages.
    if (!content && metadata.sources) {
      const sources = metadata.sources.filter((source) => !isFromFile(source));
      const notices = metadata.notices?.filter((notice) => !notice.endsWith(IN_PART));
      draft.revise({ metadata: { sources, notices } });
    }
    draft.notice(`${list.format(names.map((name) => `“${name}”`))} ${names.length > 1 ? "are" : "is"} ${IN_PART}`);
    return excerpts.map((excerpt) => cite(draft, excerpt));
  };

export const citeNote =
  (draft: Draft): CiteNote =>
  ({ id, title }, text) =>
    cite(draft, { title, passage: { note_id: id, text } });

/** If the answer cites passages, only those stay under it. If it cites none, all that the model was sent do. */
export function keepCitedExcerpts(draft: Draft): void {
  const { content, metadata } = draft.message;
  const cited = new Set(
    content
      .match(/\[\d+(?:, ?\d+)*]/g)
      ?.join()
      .match(/\d+/g)
      ?.map(Number),
  );
  const sources = metadata.sources?.filter((source) => !isExcerpt(source) || cited.has(source.number));
  if (sources?.some(isExcerpt)) draft.revise({ metadata: { sources } });
}
