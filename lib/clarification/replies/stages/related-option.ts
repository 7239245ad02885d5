import { splitByNegation } from "../options/split-by-negation";
import { stem } from "../text/stem";
import type { Stage } from "../turn";
import { WISH_OPENERS } from "../words/grammar";
import { ASIDE_OPENERS, PASTIMES, RELATED_WORDS, ROUNDING_WORDS } from "../words/related-words";

/** A longer label is a title, and a longer description is better evidence than a word list. */
const MOST_LABEL_WORDS = 3;
export const SHORT_DESCRIPTION_CHARS = 120;

const ENDINGS = ["", "al", "ic", "ical", "ist", "y", "ious", "ian"];

/** The reply means one option in a related word, which needs no encoder: "the movie", "something musical". */
export const relatedOption: Stage = (turn) => {
  const { question, tokens, request, labels, mentions, foreign, takesText, isDestructive } = turn;
  const isPlain =
    labels.every((label) => label.length <= MOST_LABEL_WORDS) &&
    question.options.every(({ description = "" }) => description.length <= SHORT_DESCRIPTION_CHARS);
  if (!isPlain || isDestructive || splitByNegation(tokens).denied.length > 0) return undefined;

  const optionsOf = (word: string) =>
    labels.flatMap((label, option) => (label.some((head) => isRelated(word, head)) ? option : []));
  const [option, rival] = new Set([...foreign.flatMap(optionsOf), ...mentions.map((mention) => mention.option)]);
  const strays = foreign.filter((word) => optionsOf(word).length === 0);
  if (option === undefined || rival !== undefined || strays.length === foreign.length) return undefined;

  // In a name every word counts, as in "Council Bluffs". A wish may add a detail: "find me a concert in Leeds".
  const isWish = !takesText && WISH_OPENERS.lead(request) > 0;
  if (turn.form !== "other" && !isWish) return undefined;
  const details = strays.filter((word) => !isAmong(word, ROUNDING_WORDS));
  const named = tokens.findLastIndex((word) => foreign.includes(word) && !strays.includes(word));
  const asideAt = tokens.findIndex((word, at) => at > named && ASIDE_OPENERS.has(word));
  const isAside = (word: string) => isAmong(word, PASTIMES) || (asideAt >= 0 && tokens.indexOf(word) >= asideAt);
  const fits = isWish ? details.every(isAside) : details.length === 0;
  return fits ? { intent: "OPTION_SELECTED", selected: [option] } : undefined;
};

const isAmong = (word: string, words: ReadonlySet<string>) =>
  [word, word.replace(/s$/, ""), stem(word)].some((form) => words.has(form));

function rootsOf(word: string): string[] {
  const whole = stem(word);
  return ENDINGS.flatMap((ending) => (whole.endsWith(ending) ? whole.slice(0, whole.length - ending.length) : []));
}

function isRelated(word: string, head: string): boolean {
  const related = RELATED_WORDS.get(head);
  if (related && isAmong(word, related)) return true;
  const headRoots = rootsOf(head);
  return rootsOf(word).some((root) => root.length >= 4 && headRoots.includes(root));
}
