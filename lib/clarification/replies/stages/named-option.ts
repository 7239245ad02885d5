import type { Mention } from "../options/mention";
import { isNegator } from "../options/split-by-negation";
import type { Reply } from "../reply";
import { BREAK } from "../text/tokenize";
import { carriesMeaning, type Stage, type Turn } from "../turn";
import { CHOOSING_WORDS, FUNCTION_WORDS, OPEN_QUESTION_OPENERS, TASK_OPENERS } from "../words/grammar";
import { PROPOSALS } from "../words/meta";

/** The reply names options, by label, part of a label or position, to take them or to rule them out. */
export const namedOption: Stage = (turn) => {
  const { tokens, labels, foreign } = turn;
  const mentions = afterCorrection(turn).filter((mention) => isMeant(mention, turn));
  if (mentions.length === 0 || isAnotherRequest(turn)) return undefined;
  if (mentions.some(({ option }) => !labels[option])) return { intent: "UNCLEAR" };

  const refused = refusedAmong(mentions, tokens);
  const taken = [...new Set(mentions.map(({ option }) => option))].filter((option) => !refused.has(option));
  if (taken.length === 0) return foreign.length === 0 ? allBut(refused, turn) : undefined;
  if (taken.length > 1) {
    const between = tokens.slice(mentions[0]?.end, mentions.at(-1)?.start);
    const isList = between.every((token) => !["or", "than", "over", "vs", "is", "like"].includes(token));
    if (foreign.length > 0 || !isList) return undefined;
    // Parts of two labels side by side are a third name, as "Budget Review" is to "Budget Plan" and "Annual Review".
    if (between.length === 0 && mentions.some(({ by }) => by === "fragment")) return undefined;
  }
  return { intent: "OPTION_SELECTED", selected: taken.sort((a, b) => a - b) };
};

/** In "the first, no wait, the second", only what follows the correction counts. */
function afterCorrection({ tokens, mentions }: Turn): Mention[] {
  const correction = tokens.findLastIndex((token) => ["wait", "actually", "sorry", "no", "oops"].includes(token));
  const later = mentions.filter(({ start }) => start > correction);
  return later.length > 0 ? later : mentions;
}

/** Among other words, a mention may be chance: "New Jersey" is not New York, nor "my first car" the first option. */
function isMeant({ by, start, end }: Mention, { question, tokens, foreign, isInQuestion }: Turn): boolean {
  const isWordOfQuestion = (word: string) => carriesMeaning(word) && isInQuestion(word);
  const [before = BREAK, word = "", after = BREAK] = [tokens[start - 1], tokens[start], tokens[end]];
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
  return !(foreign.includes(before) && tokens.slice(0, start).filter(carriesMeaning).length === 1 && start <= 1);
}

function clauseEnd(tokens: string[], from: number): number {
  const length = tokens.slice(from).findIndex((token) => token === BREAK || token === "because" || token === "since");
  return length < 0 ? tokens.length : from + length;
}

/** "How do I sort a list in Python?" holds a label, and does not choose it. */
function isAnotherRequest({ request, foreign, form, chance }: Turn): boolean {
  if (PROPOSALS.lead(request) > 0) return foreign.length > 3;
  if (OPEN_QUESTION_OPENERS.lead(request) > 0 || form === "question") return true;
  if (TASK_OPENERS.lead(request) > 0) return foreign.length > 0;
  return form === "command" && foreign.length > 2 && chance("NEW_TOPIC") > 0.5;
}

function refusedAmong(mentions: Mention[], tokens: string[]): Set<number> {
  const refused = new Set<number>();
  let previous: Mention | undefined;
  for (const mention of mentions) {
    const from = previous?.end ?? 0;
    const gap = tokens.slice(from, mention.start);
    const negator = gap.findLastIndex((_, i) => isNegator(tokens, from + i));
    const sinceNegator = gap.slice(negator + 1);
    const isDenied = negator >= 0 && !sinceNegator.some((token) => [BREAK, "but", "sure"].includes(token));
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
