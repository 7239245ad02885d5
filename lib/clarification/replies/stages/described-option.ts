import { splitByNegation } from "../options/split-by-negation";
import { isTypo } from "../text/is-typo";
import { stem } from "../text/stem";
import { wordsOf } from "../text/tokenize";
import { carriesMeaning, type Stage, type Turn } from "../turn";
import { isBareName } from "./own-words";

export const DESCRIPTION_CHARS = 1000;

/** The reply uses words that only one option's description has: "the metal", "not the one with rice". */
export const describedOption: Stage = (turn) => {
  const scores = wordEvidence(turn);
  if (!scores) return undefined;
  const best = Math.max(...scores);
  const option = scores.indexOf(best);
  const lead = best - Math.max(...scores.filter((_, other) => other !== option));
  // In a bare name every word counts: "the metal band" is not the metal.
  const needed = isBareName(turn) || turn.form !== "other" ? 0.6 : 0.4;
  return lead >= needed ? { intent: "OPTION_SELECTED", selected: [option] } : undefined;
};

/** For each option, the share of the reply's words that its text bears out, less the share that the reply denies. */
export function wordEvidence({ question, tokens, takesText, isDestructive, isTopic }: Turn): number[] | undefined {
  if (takesText || question.options.length < 2 || !question.options.some(({ description }) => description))
    return undefined;
  const texts = question.options.map(
    ({ label, description = "" }) => new Set(wordsOf(`${label} ${description}`.slice(0, DESCRIPTION_CHARS)).map(stem)),
  );
  const { affirmed, denied } = splitByNegation(tokens);
  if (isDestructive && denied.length > 0) return undefined;

  const clues = [
    ...cluesIn(
      affirmed.filter((word) => !isTopic(word)),
      1,
    ),
    ...cluesIn(denied, -1),
  ]
    .map(({ word, sign }) => ({ sign, found: whoHas(word, texts) }))
    .filter(({ found }) => !found.every(Boolean));
  if (clues.length === 0) return undefined;
  return texts.map(
    (_, option) => clues.reduce((sum, { sign, found }) => sum + (found[option] ? sign : 0), 0) / clues.length,
  );
}

const cluesIn = (words: string[], sign: number) =>
  [...new Set(words.filter(carriesMeaning).map(stem))].map((word) => ({ word, sign }));

function whoHas(word: string, texts: Set<string>[]): boolean[] {
  const exactly = texts.map((text) => text.has(word));
  return exactly.includes(true) ? exactly : texts.map((text) => [...text].some((other) => areKin(word, other)));
}

/** "Italy" and "Italian", or a slip. */
function areKin(a: string, b: string): boolean {
  if (a[0] !== b[0] || /\d/.test(a)) return false;
  const shared = Math.max(4, Math.min(a.length, b.length) - 1);
  return (
    (a.length >= 5 && b.length >= 5 && a.slice(0, shared) === b.slice(0, shared)) || (a.length > 4 && isTypo(a, b))
  );
}
