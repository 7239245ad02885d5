import type { Mention } from "../options/mention";
import { isNegator } from "../options/split-by-negation";
import type { Reply } from "../reply";
import { BREAK, wordsOf } from "../text/tokenize";
import { carriesMeaning, type Stage, type Turn } from "../turn";
import { CHOOSING_WORDS, DENIAL_ENDERS, FUNCTION_WORDS, QUESTION_OPENERS, TASK_OPENERS } from "../words/grammar";
import { PROPOSALS } from "../words/meta";
import { SPARING_WORDS } from "../words/yes-and-no";

/** The reply names options, by label, part of a label or position, to take them or to rule them out. */
export const namedOption: Stage = (turn) => {
  const { tokens, labels, foreign } = turn;
  const mentions = afterCorrection(turn).filter((mention) => isMeant(mention, turn));
  if (mentions.length === 0 || isThirdName(turn.mentions) || isAnotherRequest(turn)) return undefined;
  if (mentions.some(({ option }) => !labels[option])) return { intent: "UNCLEAR" };

  if (turn.isDestructive && tokens.some((token) => SPARING_WORDS.has(token))) return { intent: "UNCLEAR" };

  const refused = refusedAmong(mentions, tokens);
  const taken = [...new Set(mentions.map(({ option }) => option))].filter((option) => !refused.has(option));
  if (taken.length === 0) return foreign.length === 0 ? allBut(refused, turn) : undefined;
  if (taken.length > 1 && (foreign.length > 0 || !isList(mentions, tokens))) return undefined;
  return { intent: "OPTION_SELECTED", selected: taken.sort((a, b) => a - b) };
};

/** In "the first, no wait, the second", only what follows the correction counts. */
function afterCorrection({ tokens, mentions }: Turn): Mention[] {
  const correction = tokens.findLastIndex((token) => ["wait", "actually", "sorry", "no", "oops"].includes(token));
  const later = mentions.filter(({ start }) => start > correction);
  return later.length > 0 ? later : mentions;
}

/** Parts of two labels side by side make a third name, as New York and Mexico make New Mexico. */
const isThirdName = (mentions: Mention[]) =>
  mentions.some((a) =>
    mentions.some((b) => a.end === b.start && a.option !== b.option && a.by === "fragment" && b.by !== "position"),
  );

/** Among other words, a mention may be chance: "New Jersey" is not New York, nor "my first car" the first option. */
function isMeant(
  { by, start, end, option }: Mention,
  { question, tokens, foreign, form, isInQuestion }: Turn,
): boolean {
  const isWordOfQuestion = (word: string) => carriesMeaning(word) && isInQuestion(word);
  const [before = BREAK, word = "", after = BREAK] = [tokens[start - 1], tokens[start], tokens[end]];
  if (question.type === "location_picker" && by === "fragment") {
    // "Maine" picks "Portland, Maine", but "York" is another place than New York.
    const name = tokens.filter(carriesMeaning).join(" ");
    return (question.options[option]?.label ?? "").split(",").some((part) => wordsOf(part).join(" ") === name);
  }
  if (foreign.length === 0)
    return (
      by !== "fragment" ||
      !CHOOSING_WORDS.has(word) ||
      !tokens.some((other) => other !== word && isWordOfQuestion(other))
    );
  if (question.type === "location_picker") return false;

  const clause = tokens
    .slice(tokens.lastIndexOf(BREAK, start) + 1, start)
    .concat(tokens.slice(end, clauseEnd(tokens, end)));
  const standsApart = !clause.some((other) => foreign.includes(other));
  if (by === "position")
    return standsApart && (["one", "option"].includes(after) || ["the", "option", "number"].includes(before));
  if (by === "fragment") return /^\d+(?:st|nd|rd|th)$/.test(word) && foreign.length === 1;
  if (end - start === 1 && (FUNCTION_WORDS.has(word) || CHOOSING_WORDS.has(word))) return standsApart;
  // A bare name with a word before the label is another name: New Mexico, Objective C.
  return !(form === "other" && start === 1 && end === 2 && foreign.includes(before));
}

function clauseEnd(tokens: string[], from: number): number {
  const length = tokens.slice(from).findIndex((token) => token === BREAK || token === "because" || token === "since");
  return length < 0 ? tokens.length : from + length;
}

/** "How do I sort a list in Python?" holds a label, and does not choose it. */
function isAnotherRequest({ tokens, mentions, request, foreign, form, claimsOption, chance }: Turn): boolean {
  if (claimsOption && foreign.length <= 2) return false;
  if (PROPOSALS.lead(request) > 0) return foreign.length > 3;
  const isAskedLater = tokens.slice(mentions.at(-1)?.end, -1).includes(BREAK);
  if (QUESTION_OPENERS.lead(request) > 0 || (form === "question" && !isAskedLater)) return true;
  if (TASK_OPENERS.lead(request) > 0) return foreign.length > 0;
  return form === "command" && foreign.length > 3 && chance("NEW_TOPIC") > 0.5;
}

function refusedAmong(mentions: Mention[], tokens: string[]): Set<number> {
  const refused = new Set<number>();
  let previous: Mention | undefined;
  for (const mention of mentions) {
    const from = previous?.end ?? 0;
    const gap = tokens.slice(from, mention.start);
    const negator = gap.findLastIndex((_, i) => isNegator(tokens, from + i));
    const sinceNegator = gap.slice(negator + 1);
    const isDenied =
      negator >= 0 &&
      gap[negator - 1] !== "why" &&
      !sinceNegator.some((token) => token === BREAK || DENIAL_ENDERS.has(token));
    const continues =
      gap.length === 0 || (gap.some((token) => token === "or" || token === "and") && !gap.includes(BREAK));
    const isDeniedAfter = /^(?:one )?(?:(?:is|was|does|will) (?:not|wrong|incorrect))/.test(
      tokens.slice(mention.end, mention.end + 3).join(" "),
    );
    const sharesDenial =
      previous !== undefined &&
      refused.has(previous.option) &&
      continues &&
      (gap.length > 0 || previous.start === mention.start);
    if (isDenied || isDeniedAfter || sharesDenial) refused.add(mention.option);
    previous = mention;
  }
  return refused;
}

function allBut(refused: Set<number>, { labels, words, isDestructive, takesText }: Turn): Reply {
  const selected = labels.flatMap((_, option) => (refused.has(option) ? [] : option));
  if (selected.length === 0) return { intent: "NO", neither: true };
  // "Don't delete A" is no request to delete B, and "not Paris" names no place.
  if (isDestructive || takesText) return { intent: "UNCLEAR" };
  const wantsTheRest = selected.length === 1 || words.includes("all") || words.includes("everything");
  return wantsTheRest ? { intent: "OPTION_SELECTED", selected } : { intent: "UNCLEAR" };
}

/** Whether the mentions are joined as a list, and not compared or left open: "1 and 3", but not "1 or 3". */
function isList(mentions: Mention[], tokens: string[]): boolean {
  return mentions.every((mention, i) => {
    const previous = mentions[i - 1];
    if (!previous || previous.option === mention.option) return true;
    const gap = tokens.slice(previous.end, mention.start);
    if (gap.some((token) => ["or", "than", "over", "is", "like", "if"].includes(token))) return false;
    if (gap.some((token) => ["and", "also", "not", "well"].includes(token))) return true;
    return previous.by === mention.by && (gap.includes(BREAK) || gap.length === 0);
  });
}
