import { isMeant } from "../options/is-meant";
import type { Mention } from "../options/mention";
import { refusedAmong } from "../options/refused-among";
import type { Reply } from "../reply";
import { BREAK } from "../text/tokenize";
import type { Stage, Turn } from "../turn";
import { COMPARING_WORDS, CORRECTING_WORDS, JOINING_WORDS, QUESTION_OPENERS, TASK_OPENERS } from "../words/grammar";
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
  const correction = tokens.findLastIndex((token) => CORRECTING_WORDS.has(token));
  const later = mentions.filter(({ start }) => start > correction);
  return later.length > 0 ? later : mentions;
}

/** Parts of two labels side by side make a third name, as New York and Mexico make New Mexico. */
const isThirdName = (mentions: Mention[]) =>
  mentions.some((a) =>
    mentions.some((b) => a.end === b.start && a.option !== b.option && a.by === "fragment" && b.by !== "position"),
  );

/** "How do I sort a list in Python?" holds a label, and does not choose it. */
function isAnotherRequest({ tokens, mentions, request, foreign, form, claimsOption, chance }: Turn): boolean {
  if (claimsOption && foreign.length <= 2) return false;
  if (PROPOSALS.lead(request) > 0) return foreign.length > 3;
  const isAskedLater = tokens.slice(mentions.at(-1)?.end, -1).includes(BREAK);
  if (QUESTION_OPENERS.lead(request) > 0 || (form === "question" && !isAskedLater)) return true;
  if (TASK_OPENERS.lead(request) > 0) return foreign.length > 0;
  return form === "command" && foreign.length > 3 && chance("NEW_TOPIC") > 0.5;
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
    if (gap.some((token) => COMPARING_WORDS.has(token))) return false;
    if (gap.some((token) => JOINING_WORDS.has(token))) return true;
    return previous.by === mention.by && (gap.includes(BREAK) || gap.length === 0);
  });
}
