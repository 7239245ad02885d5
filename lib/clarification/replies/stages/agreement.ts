import type { Reply } from "../reply";
import { wordsOf } from "../text/tokenize";
import { dropLeading } from "../text/trim-words";
import { carriesMeaning, type Stage, type Turn } from "../turn";
import { OPEN_QUESTION_OPENERS, QUESTION_OPENERS } from "../words/grammar";
import * as list from "../words/yes-and-no";

/** A plain yes. One word of refusal or doubt is enough to pass, and a deletion allows no stray word at all. */
export const agreement: Stage = (turn) => {
  const { question, text, words, core, isDestructive } = turn;
  if (isDestructive && (text.endsWith("?") || list.SARCASM.are(core))) return undefined;
  if (list.YES_IDIOMS.are(core) || list.YES_IDIOMS.are(words) || words.join(" ") === "please") return { intent: "YES" };

  const isFirm = list.FIRM_YES.lead(core) > 0;
  const opens = isFirm || list.SOFT_YES.lead(core) > 0;
  const conditionAt = core.findIndex((_, at) => at > 0 && list.CONDITION_OPENERS.lead(core.slice(at)) > 0);
  const main = conditionAt < 0 ? core : core.slice(0, conditionAt);
  const isDoubt = (word: string) => list.REFUSING_WORDS.has(word) || list.DOUBTING_WORDS.has(word);
  if (main.some((word) => isDoubt(word) && (word === "no" || word === "not" || !turn.isInQuestion(word))))
    return undefined;

  const rest = dropLeading(dropLeading(main, list.FIRM_YES), list.SOFT_YES);
  if (OPEN_QUESTION_OPENERS.lead(turn.request) > 0 || (!opens && QUESTION_OPENERS.lead(main) > 0)) return undefined;
  const isYesNo = question.type === "yes_no";
  const strays = main.filter(
    (word) =>
      !list.APPROVING_WORDS.has(word) && !list.HARMLESS_WORDS.has(word) && !(isYesNo && turn.isInQuestion(word)),
  );
  const isPlain =
    strays.length === 0 &&
    (opens || main.some((word) => list.APPROVING_WORDS.has(word)) || (isYesNo && repeatsTheOffer(main, turn)));
  const isSetOff = opens && /^[\p{L} ]{1,20}[,.!]/u.test(text) && turn.form === "other" && core[0] !== "ok";
  const isLoose =
    isYesNo &&
    !isDestructive &&
    (isFirm || isSetOff || (opens && rest.length > 0 && strays.length === 1 && turn.chance("YES") > 0.5));
  if (!isPlain && !isLoose) return undefined;
  if (isDestructive && isPlain && isNoThanks(main)) return undefined;
  return conditionAt < 0 ? withTime(turn) : withCondition(core.slice(conditionAt), turn);
};

/** "Open it" and "I would like to book", when that is what was offered. */
function repeatsTheOffer(words: string[], { question, isInQuestion }: Turn): boolean {
  const asked = wordsOf(question.question.slice(0, 400));
  const verb = words.find(
    (word) => carriesMeaning(word) || ["open", "keep", "send", "use", "show", "make", "try"].includes(word),
  );
  if (verb === undefined) return /^i would (?:like|love) (?:that|to|it)$/.test(words.join(" "));
  const at = asked.indexOf(verb);
  const isOffered = at === 0 || ["to", "i", "we"].includes(asked[at - 1] ?? "");
  const lead = words.slice(0, words.indexOf(verb)).join(" ");
  return (
    isInQuestion(verb) &&
    isOffered &&
    /^(?:|you can|let us|go and|do|i (?:want|need|wish|would like|would love) (?:you )?to)$/.test(lead)
  );
}

/** To an offer, "it's fine" can be a polite no. */
const isNoThanks = (words: string[]) =>
  /^(?:it is|that is|i am) (?:ok|fine|all right|good|great|perfect)\b/.test(words.join(" "));

function withCondition(condition: string[], { text, isInQuestion, isDestructive }: Turn): Reply | undefined {
  const after = dropLeading(condition, list.CONDITION_OPENERS);
  if (QUESTION_OPENERS.lead(after) > 0 && condition[0] === "but" && isDestructive) return undefined;
  const refuses = after.some((word) => list.REFUSING_WORDS.has(word) || list.DOUBTING_WORDS.has(word));
  // "Yes, but don't delete it" takes the yes back, where "yes, but not on Friday" narrows it.
  if (refuses && !after.some((word) => carriesMeaning(word) && !isInQuestion(word) && !list.DOUBTING_WORDS.has(word)))
    return undefined;
  if (after.length === 0) return { intent: "UNCLEAR" };
  const start = text.search(
    new RegExp(
      `\\b${condition.slice(0, condition[0] === "as" || condition[0] === "on" || condition[0] === "so" ? 2 : 1).join("\\s")}\\b`,
      "i",
    ),
  );
  return { intent: "YES", condition: tidy(text.slice(Math.max(start, 0)).replace(/^but\b/i, "")) };
}

/** "Yes, on Friday" has a condition, though no word announces it. */
function withTime({ text }: Turn): Reply {
  const start = text.search(
    /\b(?:tomorrow|tonight|next (?:week|month|year)|(?:on )?(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/i,
  );
  return start < 0 ? { intent: "YES" } : { intent: "YES", condition: tidy(text.slice(start)) };
}

const tidy = (words: string) => words.replace(/^[\s,]+|[.!]$/g, "");
