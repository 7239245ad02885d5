import type { TaggedToken } from "@/lib/encoder/encoder";
import { bestSpan, textOf } from "@/lib/encoder/read-output";
import type { DetectInput } from "./detection";
import { guessOf, makeOption, makeQuestion, type Finding } from "./finding";
import { findTerm, type Term } from "./sense-inventory";
import { wordsOf } from "./words";

/** A longer message always hints at its sense. */
const MOST_WORDS = 9;

/** The score for each way in which a message can name a term and no more, and each balance of the term's senses. */
const SCORES = {
  alone: { even: 0.75, leaning: 0.6, clear: 0.5 },
  bare_subject: { even: 0.6, leaning: 0.33, clear: 0 },
  fact_subject: { even: 0.33, leaning: 0.22, clear: 0 },
};

const isName = ({ name }: Term) => /^\p{Lu}/u.test(name);

/** The sense with the most cue words among `words`, if one has more than all the others. */
function cuedSense({ senses }: Term, words: string[]) {
  const stems = new Set(words.flatMap((word) => [word, word.replace(/s$/, "")]));
  const [best, next] = senses
    .map((sense) => ({ sense, hits: sense.cues.filter((cue) => stems.has(cue)).length }))
    .sort((a, b) => b.hits - a.hits);
  return best && best.hits > (next?.hits ?? 0) ? best.sense : undefined;
}

/** "Pythons" are not the language, but "cells" are still cells. */
function termIn(text: string): Term | undefined {
  const singular = findTerm(text.replace(/s$/, ""));
  return findTerm(text) ?? (singular && !isName(singular) ? singular : undefined);
}

/** A short message's words. Finding words is slow, and most long messages can be told by their spaces. */
function wordsIfShort(message: string): string[] | undefined {
  if (message.split(/\s\p{L}/u, MOST_WORDS + 2).length > MOST_WORDS + 1) return undefined;
  const words = wordsOf(message, MOST_WORDS + 1);
  return words.length <= MOST_WORDS ? words : undefined;
}

/** Whether a short message holds a term of the inventory, so that the encoder should say if that is all it is about. */
export function mayNameTerm(message: string): boolean {
  const words = wordsIfShort(message) ?? [];
  return words.some((word, at) => termIn(word) ?? termIn(`${word} ${words[at + 1]}`));
}

function subjectOf(message: string, tokens: TaggedToken[]) {
  const words = wordsIfShort(message);
  if (!words) return undefined;
  const alone = termIn(words.join(" "));
  if (alone) return { term: alone, scores: SCORES.alone };
  return (["bare_subject", "fact_subject"] as const).flatMap((tag) => {
    const span = bestSpan(tokens, tag);
    const term = span && termIn(wordsOf(textOf(message, span)).join(" "));
    return term ? { term, scores: SCORES[tag] } : [];
  })[0];
}

/** The question for a message that names a term with several senses, where nothing points to one. */
export function senseFinding(input: DetectInput, tokens: TaggedToken[]): Finding | undefined {
  const { message, history, hasAttachment, notes = [] } = input;
  const subject = hasAttachment ? undefined : subjectOf(message, tokens);
  if (!subject) return undefined;
  const { term, scores } = subject;
  // "What is a cell?" needs no note on which sense was taken, while "What is Apple?" does.
  const score = scores[scores !== SCORES.alone && term.balance === "leaning" && !isName(term) ? "clear" : term.balance];
  const mentions = (words: string[]) => ` ${words.join(" ")} `.includes(` ${term.name.toLowerCase()} `);
  const earlier = history.slice(-10).flatMap(({ content }) => wordsOf(content));
  const isReply = scores === SCORES.alone && history.at(-1)?.content.trimEnd().endsWith("?");
  if (!score || isReply || mentions(earlier) || cuedSense(term, [...wordsOf(message), ...earlier])) return undefined;

  const noted = cuedSense(
    term,
    notes
      .slice(0, 50)
      .map((note) => wordsOf(note))
      .filter(mentions)
      .flat(),
  );
  const options = term.senses.map(({ label, description }) => makeOption(label, description));
  const best = makeOption((noted ?? term.senses[0])?.label ?? term.name);
  const guess = guessOf(best.label, options, "en");
  const question = makeQuestion({
    id: "sense",
    question: isName(term) ? `Which ${term.name} do you mean?` : `Which meaning of "${term.name}" do you have in mind?`,
    options,
    preselected: best.value,
    why: `"${term.name}" can mean quite different things, and each has its own answer.`,
    plain: `Several things are called "${term.name}". Which one are you asking about?`,
  });
  const reason = `"${term.name}" has several meanings, and ${noted ? "a note points to one" : "nothing points to one"}.`;
  return { kind: "several_senses", score, reason, question, fallback: guess.assumption, guess, known: Boolean(noted) };
}
