import { clausesOf } from "../text/clauses-of";
import { stem } from "../text/stem";
import { dropLeading, dropTrailing } from "../text/trim-words";
import { carriesMeaning, type Stage, type Turn } from "../turn";
import { PLEASANTRIES } from "../words/closings";
import { OPEN_QUESTION_OPENERS, QUESTION_OPENERS } from "../words/grammar";
import * as list from "../words/yes-and-no";
import { conditionalYes } from "./conditional-yes";
import { approves, deniesTrouble, isApproval, isKnown, isOffered } from "./yes-signs";

/** A yes. One word of refusal or doubt is enough to pass, and a deletion allows no stray word at all. */
export const agreement: Stage = (turn) => {
  const { text, words, core, isDestructive } = turn;
  if (isDestructive && (text.endsWith("?") || list.SARCASM.are(core))) return undefined;
  if (meansTheOpposite(turn)) return undefined;
  if (list.YES_IDIOMS.are(core) || list.YES_IDIOMS.are(words)) return { intent: "YES" };
  if (isApproval(core, turn)) return { intent: "YES" };
  if (isDestructive && turn.isInQuestion("delete") && list.REMOVALS.are(core)) return { intent: "YES" };

  const said = dropLeading(dropTrailing(core, list.REASSURANCES), list.REASSURANCES);
  const conditionAt = said.findIndex((_, at) => at > 0 && list.CONDITION_OPENERS.lead(said.slice(at)) > 0);
  if (conditionAt < 0 && agreesThroughout(turn)) return { intent: "YES" };
  if (!agrees(conditionAt < 0 ? said : said.slice(0, conditionAt), turn)) return undefined;
  return conditionAt < 0 ? { intent: "YES" } : conditionalYes(said.slice(conditionAt), turn);
};

/** Praise of a thing is no reason to change or delete it. */
function meansTheOpposite(turn: Turn): boolean {
  const { core, questionWords, isDestructive } = turn;
  if (deniesTrouble(turn) || (isDestructive && list.CONTENTED.occurIn(core))) return true;
  return (
    list.AS_IT_IS.occurIn(core) &&
    (isDestructive || (list.OFFERS.occurIn(questionWords) && list.FIRM_YES.lead(core) === 0))
  );
}

/** Every clause is a yes or a courtesy, or a remark with no doubt in it ends in one: "I'm ready, do it." */
function agreesThroughout(turn: Turn): boolean {
  if (turn.isDestructive || turn.question.type !== "yes_no" || turn.text.endsWith("?")) return false;
  const clauses = clausesOf(turn.tokens).filter(
    (clause) => !PLEASANTRIES.are(clause) && !list.REASSURANCES.are(clause),
  );
  const isPlain = (clause: string[]) =>
    !clause.some(list.isDoubt) && !list.CONDITION_OPENERS.occurIn(clause) && QUESTION_OPENERS.lead(clause) === 0;
  if (list.LAST_WORD_YES.are(clauses.at(-1) ?? []) && turn.form === "other" && clauses.every(isPlain)) return true;
  return (
    clauses.length > 0 &&
    clauses.every((clause) => list.YES_IDIOMS.are(clause) || isApproval(clause, turn) || agrees(clause, turn))
  );
}

function agrees(words: string[], turn: Turn): boolean {
  const { question, text, request, form, isDestructive, isInQuestion } = turn;
  const isFirm = list.FIRM_YES.lead(words) > 0;
  const opens = isFirm || list.SOFT_YES.lead(words) > 0;
  const isMild = (word: string) => isFirm && list.MILD_DOUBTS.has(word) && !list.HOLDING_BACK.occurIn(words);
  const isInnocent = (word: string) =>
    !isDestructive && (isMild(word) || (word !== "no" && word !== "not" && isInQuestion(word)));
  if (words.some((word) => list.isDoubt(word) && !isInnocent(word))) return false;
  if (OPEN_QUESTION_OPENERS.lead(request) > 0) return false;
  const asksUsTo = !isDestructive && list.REQUEST_FRAMES.lead(words) > 1;
  if (!opens && !asksUsTo && QUESTION_OPENERS.lead(words) > 0) return false;

  const strays = words.filter((word) => !list.APPROVING_WORDS.has(word) && !list.HARMLESS_WORDS.has(word));
  if (question.type !== "yes_no") return opens && strays.length === 0;
  if (isDestructive) return confirmsDeletion(words, strays, opens, turn);

  const asked = words.slice(list.REQUEST_FRAMES.lead(words));
  const unknown = asked.filter((word) => !isKnown(word, turn)).length;
  if (!isFirm && redirects(words, turn)) return false;
  const wish = list.WISHING.lead(words);
  const wantsIt = wish > 0 && isOffered(words.findLast(carriesMeaning) ?? "", turn) && !turn.asksOfState;
  const praises = wish > 0 || QUESTION_OPENERS.lead(words) > 0 ? list.CONSENTS.are(asked) : words.some(approves);
  // To "Are you tired?", "everything is good" praises something else than our guess.
  if (turn.asksOfState && !opens && !["that", "it", "this", "you"].includes(words[0] ?? "") && words.length > 2)
    return false;
  if (unknown === 0) return opens || praises || wantsIt || repeatsTheOffer(words, turn);
  const isSetOff = /^[\p{L} ]{1,20}[,.!]/u.test(text) && form === "other" && words[0] !== "ok";
  return isFirm || (opens && (isSetOff || (unknown === 1 && turn.chance("YES") > 0.5)));
}

/** "Send it to me" takes up "Shall I send you the file?", but not "Shall I send it to Dana?" */
function redirects(words: string[], { questionWords }: Turn): boolean {
  const isForThem = questionWords.lastIndexOf("you") > 1;
  return list.REDIRECTIONS.occurIn(words) && !isForThem && !words.slice(list.SOFT_YES.lead(words)).some(approves);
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
function repeatsTheOffer(words: string[], turn: Turn): boolean {
  const verb = words[list.REQUEST_FRAMES.lead(words)];
  if (verb === undefined) return false;
  if (list.COMPLETING_VERBS.has(verb)) return !turn.asksOfState;
  const hasOwnObject = words.some(
    (word) => carriesMeaning(word) && list.VERDICT_WORDS.has(word) && !turn.isInQuestion(word),
  );
  if (hasOwnObject) return false;
  if (!turn.asksOfState && isOffered(verb, turn)) return true;
  if (!(carriesMeaning(verb) || list.EVERYDAY_VERBS.has(verb))) return false;
  const asked = turn.questionWords;
  return asked.some(
    (word, at) =>
      (word === verb || (verb.endsWith("ing") && stem(word) === stem(verb))) &&
      (at === 0 || ["to", "i", "we"].includes(asked[at - 1] ?? "")),
  );
}
