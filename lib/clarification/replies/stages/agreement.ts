import { dropLeading, dropTrailing } from "../text/trim-words";
import { wordsOf } from "../text/tokenize";
import { carriesMeaning, READ_CHARS, type Stage, type Turn } from "../turn";
import { OPEN_QUESTION_OPENERS, QUESTION_OPENERS } from "../words/grammar";
import * as list from "../words/yes-and-no";
import { conditionalYes } from "./conditional-yes";

/** A yes. One word of refusal or doubt is enough to pass, and a deletion allows no stray word at all. */
export const agreement: Stage = (turn) => {
  const { text, words, core, isDestructive } = turn;
  if (isDestructive && (text.endsWith("?") || list.SARCASM.are(core))) return undefined;
  if (list.YES_IDIOMS.are(core) || list.YES_IDIOMS.are(words)) return { intent: "YES" };

  const said = dropLeading(dropTrailing(core, list.REASSURANCES), list.REASSURANCES);
  const conditionAt = said.findIndex((_, at) => at > 0 && list.CONDITION_OPENERS.lead(said.slice(at)) > 0);
  if (!agrees(conditionAt < 0 ? said : said.slice(0, conditionAt), turn)) return undefined;
  return conditionAt < 0 ? { intent: "YES" } : conditionalYes(said.slice(conditionAt), turn);
};

function agrees(words: string[], turn: Turn): boolean {
  const { question, text, request, form, isDestructive, isInQuestion } = turn;
  const isFirm = list.FIRM_YES.lead(words) > 0;
  const opens = isFirm || list.SOFT_YES.lead(words) > 0;
  const isMild = (word: string) => isFirm && list.MILD_DOUBTS.has(word) && !list.HOLDING_BACK.occurIn(words);
  const isInnocent = (word: string) =>
    !isDestructive && (isMild(word) || (word !== "no" && word !== "not" && isInQuestion(word)));
  if (words.some((word) => list.isDoubt(word) && !isInnocent(word))) return false;
  if (OPEN_QUESTION_OPENERS.lead(request) > 0 || (!opens && QUESTION_OPENERS.lead(words) > 0)) return false;

  const strays = words.filter((word) => !list.APPROVING_WORDS.has(word) && !list.HARMLESS_WORDS.has(word));
  if (question.type !== "yes_no") return opens && strays.length === 0;
  if (isDestructive) return confirmsDeletion(words, strays, opens, turn);

  const unknown = strays.filter((word) => !isInQuestion(word)).length;
  if (unknown === 0)
    return opens || words.some((word) => list.APPROVING_WORDS.has(word)) || repeatsTheOffer(words, turn);
  const isSetOff = /^[\p{L} ]{1,20}[,.!]/u.test(text) && form === "other" && words[0] !== "ok";
  return isFirm || (opens && (isSetOff || (unknown === 1 && turn.chance("YES") > 0.5)));
}

function confirmsDeletion(words: string[], strays: string[], opens: boolean, turn: Turn): boolean {
  const staysInScope = strays.every((word) => turn.isInQuestion(word) || list.REMOVING_WORDS.has(word));
  const widens = list.WIDENINGS.occurIn(words) && !turn.isInQuestion("all");
  if (!staysInScope || widens || ["so", "and"].includes(words.at(-1) ?? "")) return false;
  // Praise is not consent: "this chat is great".
  const verb = words[list.REQUEST_FRAMES.lead(words)] ?? "";
  return opens || list.CONSENTS.are(words) || (list.DESTRUCTIVE_WORDS.has(verb) && repeatsTheOffer(words, turn));
}

/** "Open it" and "I would like to book", when that is what was offered. */
function repeatsTheOffer(words: string[], { question }: Turn): boolean {
  const verb = words[list.REQUEST_FRAMES.lead(words)];
  if (verb === undefined || !(carriesMeaning(verb) || list.EVERYDAY_VERBS.has(verb))) return false;
  const asked = wordsOf(question.question.slice(0, READ_CHARS));
  return asked.some((word, at) => word === verb && (at === 0 || ["to", "i", "we"].includes(asked[at - 1] ?? "")));
}
