import type { Span } from "../text/phrase-table";
import { wordSet } from "../text/word-set";
import { endOf, type Word } from "./tagged-text";

export const LONGEST_LINE = 80;

/** A word belongs to the problem if its chance is above this share of the likeliest word's. */
const BELONGS = 0.4;
const NAME_BELONGS = 0.35;
/** What a span gains by starting and ending where a clause does, in words that surely belong. */
const EDGE = { start: 1.3, afterJoiner: 1.1, end: 1, beforeJoiner: 0.9 };
/** No whole clause ends on one of these, in English or French. */
const UNFINISHED = wordSet(`
  a an the my our your their its and or but because that which who whose if than as of to at for from with into is are was
  were has have had been be will would can could should must very i we they le la les un une des de du et ou que qui dans
  since until while when where under near after before about without during between across depuis pour avec sur sans
`);
const JOINERS = wordSet("and but so because et mais");
const OPENERS = new Set([...JOINERS, "that", "que"]);

const breaksClause = (word: Word | undefined) => !word || word.opensSentence || /[,;:()–—]\s|\s[-–—(]/.test(word.gap);

/** The likeliest words to state the problem, among those that lie in one sentence, fit a subject line and end whole. */
export function findProblem(words: Word[]): Span | undefined {
  const peak = Math.max(0, ...words.map(({ chances }) => chances.problem));
  let best: (Span & { gain: number }) | undefined;
  for (const [start, first] of peak > 0 ? words.entries() : []) {
    if (JOINERS.has(first.key)) continue;
    const opening = breaksClause(first) ? EDGE.start : OPENERS.has(words[start - 1]?.key ?? "") ? EDGE.afterJoiner : 0;
    let inside = 0;
    for (let end = start + 1, word = words[start]; word; word = words[end++]) {
      if (endOf(word) - first.index > LONGEST_LINE || (word !== first && word.opensSentence)) break;
      // A place or a party costs little, so that a line does not start just after its own subject.
      const { problem, problem_place: place, blamed } = word.chances;
      inside += Math.max(problem / peak, place + blamed > BELONGS ? NAME_BELONGS : 0) - BELONGS;
      const endsClause = breaksClause(words[end]);
      // "£1,200" and "two-hour" are each one word to a reader.
      const splitsWord = !endsClause && !/\s/.test(words[end]?.gap ?? " ");
      if (splitsWord || (UNFINISHED.has(word.key) && !endsClause)) continue;
      const ending = endsClause ? EDGE.end : JOINERS.has(words[end]?.key ?? "") ? EDGE.beforeJoiner : 0;
      const gain = opening + inside + ending;
      if (!best || gain > best.gain) best = { start, end, gain };
    }
  }
  return best && { start: best.start, end: best.end };
}
