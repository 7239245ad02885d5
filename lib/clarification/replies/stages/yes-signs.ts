import { isTypo } from "../text/is-typo";
import type { Turn } from "../turn";
import { LIGHT_VERBS, SAME_ACTIONS } from "../words/related-words";
import {
  APPROVALS,
  APPROVING_WORDS,
  ASKING_OF_TROUBLE,
  HARMLESS_WORDS,
  OFFERS,
  UNCHANGED,
  VERDICT_WORDS,
} from "../words/yes-and-no";

const LONG_APPROVALS = [...APPROVING_WORDS].filter((word) => word.length >= 7);

export const approves = (word: string): boolean =>
  APPROVING_WORDS.has(word) || LONG_APPROVALS.some((meant) => isTypo(word, meant));

/** The words are a set way to approve. */
export const isApproval = (words: string[], { isDestructive, questionWords }: Turn): boolean =>
  !isDestructive && (APPROVALS.are(words) || (UNCHANGED.are(words) && !OFFERS.occurIn(questionWords)));

/** "No problems", to "Any problems?" */
export const deniesTrouble = ({ core, questionWords }: Turn): boolean =>
  ASKING_OF_TROUBLE.occurIn(questionWords) && ["no", "nothing"].includes(core[0] ?? "") && APPROVALS.are(core);

/** The word names what the question offers, in other words. */
export const isOffered = (word: string, { questionWords, isDestructive }: Turn): boolean =>
  !isDestructive &&
  SAME_ACTIONS.some(
    (same) => same.has(word) && questionWords.some((asked) => same.has(asked) && !LIGHT_VERBS.has(asked)),
  );

/** The word brings no new subject to a yes/no question. */
export const isKnown = (word: string, turn: Turn): boolean =>
  HARMLESS_WORDS.has(word) ||
  VERDICT_WORDS.has(word) ||
  turn.isInQuestion(word) ||
  isOffered(word, turn) ||
  approves(word);
