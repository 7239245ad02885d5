import { findNames, type KnownName } from "../countries/find-names";
import type { Span } from "../text/phrase-table";
import { chanceOf, runsOf, type TaggedText, writtenAs } from "./tagged-text";

/** A word this likely belongs to a name, if one beside it is likelier than not. */
const EDGE_OF_NAME = 0.3;

/** Who is blamed or told to act. */
export interface BlamedParty extends Span {
  written: string;
  /** What a pack knows of it. Two countries may share a name. */
  known: KnownName[];
}

export function findParty(tagged: TaggedText): BlamedParty | undefined {
  const { words } = tagged;
  const [span] = runsOf(words, ({ chances }) => chances.blamed > EDGE_OF_NAME)
    .filter(({ start, end }) => words.slice(start, end).some(({ chances }) => chances.blamed > 0.5))
    .sort((a, b) => chanceOf(words, b, "blamed") - chanceOf(words, a, "blamed"));
  if (!span) return undefined;
  const names = findNames(words).filter(({ start, end }) => start < span.end && end > span.start);
  // The tag may cover only part of a name that a pack has whole.
  const start = Math.min(span.start, ...names.map((name) => name.start));
  const end = Math.max(span.end, ...names.map((name) => name.end));
  const written = writtenAs(tagged, { start, end });
  return {
    start,
    end,
    written: names.length > 0 ? written : written.replace(/['’]s$/i, ""),
    known: names.map(({ value }) => value),
  };
}
