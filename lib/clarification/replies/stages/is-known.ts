import { isTypo } from "../text/is-typo";
import type { Turn } from "../turn";
import { SAME_ACTIONS } from "../words/related-words";
import { APPROVING_WORDS, HARMLESS_WORDS, VERDICT_WORDS } from "../words/yes-and-no";

const LONG_APPROVALS = [...APPROVING_WORDS].filter((word) => word.length >= 7);

export const approves = (word: string): boolean =>
  APPROVING_WORDS.has(word) || LONG_APPROVALS.some((meant) => isTypo(word, meant));

/** The word names what the question offers, in other words. */
export const isOffered = (word: string, { questionWords, isDestructive }: Turn): boolean =>
  !isDestructive && SAME_ACTIONS.some((same) => same.has(word) && questionWords.some((asked) => same.has(asked)));

/** The word brings no new subject to a yes/no question. */
export const isKnown = (word: string, turn: Turn): boolean =>
  HARMLESS_WORDS.has(word) ||
  VERDICT_WORDS.has(word) ||
  turn.isInQuestion(word) ||
  isOffered(word, turn) ||
  approves(word);
