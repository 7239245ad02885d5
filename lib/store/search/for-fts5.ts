import { searchTerms } from "@/lib/protocol/search-terms";

/** From a character that FTS5 would not treat as `searchTerms` does, to the next space. */
const UNUSUAL = /[\0#+\x80-\uFFFF][^ ]*/g;

/**
 * A text in which FTS5 finds the `searchTerms` of `text`. Its own tokenizer cuts and lowers plain ASCII in the same way and
 * much faster, so only the other words are turned into terms here. It keeps a long word whole, which a prefix finds too.
 */
export function forFts5(text: string): string {
  let [plain, unusual, from] = ["", "", 0];
  for (const { 0: ending, index } of text.matchAll(UNUSUAL)) {
    const start = text.lastIndexOf(" ", index) + 1;
    plain += text.slice(from, start);
    from = index + ending.length;
    unusual += `${text.slice(start, from)} `;
  }
  return from === 0 ? text : `${plain}${text.slice(from)} ${searchTerms(unusual).join(" ")}`;
}
