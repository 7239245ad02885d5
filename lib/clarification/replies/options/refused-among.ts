import { BREAK } from "../text/tokenize";
import { DENIAL_ENDERS, LATE_DENIALS } from "../words/grammar";
import type { Mention } from "./mention";
import { isNegator } from "./split-by-negation";

/** The options that a reply rules out: "not A", "not A or B", "the first one is wrong". */
export function refusedAmong(mentions: Mention[], tokens: string[]): Set<number> {
  const refused = new Set<number>();
  mentions.forEach((mention, i) => {
    const previous = mentions[i - 1];
    const sharesDenial = previous && refused.has(previous.option) && continues(previous, mention, tokens);
    const isDenied =
      isDeniedIn(tokens, previous?.end ?? 0, mention.start) || LATE_DENIALS.lead(tokens.slice(mention.end)) > 0;
    if (sharesDenial || isDenied) refused.add(mention.option);
  });
  return refused;
}

function isDeniedIn(tokens: string[], from: number, to: number): boolean {
  const negator = tokens.findLastIndex((_, at) => at >= from && at < to && isNegator(tokens, at));
  if (negator < 0 || tokens[negator - 1] === "why") return false;
  return !tokens.slice(negator + 1, to).some((token) => token === BREAK || DENIAL_ENDERS.has(token));
}

function continues(previous: Mention, next: Mention, tokens: string[]): boolean {
  const gap = tokens.slice(previous.end, next.start);
  return previous.start === next.start || ((gap.includes("or") || gap.includes("and")) && !gap.includes(BREAK));
}
