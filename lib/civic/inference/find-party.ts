import { findNames, type KnownName } from "../countries/find-names";
import { PACKS } from "../countries/packs";
import { FUNCTION_WORDS } from "../text/function-words";
import { listOf, PhraseTable, type Span } from "../text/phrase-table";
import { chanceOf, runsOf, type TaggedText, type Word, writtenAs } from "./tagged-text";

/** The chance that one word of a party must have, and that each other must. A name or a title that a pack lists needs less. */
const BLAMED = { peak: 0.45, edge: 0.3, listed: 0.15 };
const LONGEST_NAME = 7;

const TITLES = new PhraseTable(
  PACKS.flatMap(({ titles }) => titles.flatMap(({ words, isShared }) => (isShared ? [] : listOf(words)))).map(
    (title): [string, string] => [title, title],
  ),
);

/** Who is blamed or told to act. */
export interface BlamedParty extends Span {
  written: string;
  /** What a pack knows of it. Two countries may share a name. */
  known: KnownName[];
}

const isNameWord = (word: Word | undefined) => word?.capital === true && !FUNCTION_WORDS.has(word.key);

/** The tag may cover only part of a name, as "University of" does. Capitals show where the name ends. */
function wholeName(words: Word[], { start, end }: Span): Span {
  const joins = (at: number) => /^[ -]$/.test(words[at]?.gap ?? "") && end - start < LONGEST_NAME;
  const isOwner = (word: Word | undefined) => word?.key !== word?.bare;
  while (
    joins(end) &&
    isNameWord(words[end]) &&
    !isOwner(words[end - 1]) &&
    (isNameWord(words[end - 1]) || words[end - 1]?.key === "of")
  )
    end++;
  while (joins(start) && isNameWord(words[start]) && isNameWord(words[start - 1]) && !words[start - 1]?.opensSentence)
    start--;
  return { start, end };
}

export function findParty(tagged: TaggedText): BlamedParty | undefined {
  const { words } = tagged;
  const listed = findNames(words);
  const likeliestFirst = (a: Span, b: Span) => chanceOf(words, b, "blamed") - chanceOf(words, a, "blamed");
  const runs = runsOf(words, ({ chances }) => chances.blamed > BLAMED.edge).filter(({ start, end }) =>
    words.slice(start, end).some(({ chances }) => chances.blamed > BLAMED.peak),
  );
  const [best] = [
    ...runs,
    ...[...listed, ...TITLES.scan(words)].filter((name) => chanceOf(words, name, "blamed") > BLAMED.listed),
  ].sort(likeliestFirst);
  if (!best) return undefined;

  const overlaps = (span: Span) => (other: Span) => other.start < span.end && other.end > span.start;
  const span = wholeName(words, runs.find(overlaps(best)) ?? best);
  const names = listed.filter(overlaps(span));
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
