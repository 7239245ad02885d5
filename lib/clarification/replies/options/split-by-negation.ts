import { BREAK } from "../text/tokenize";
import { NEGATING_PAIRS, NEGATORS } from "../words/grammar";

export const isNegator = (tokens: string[], at: number): boolean =>
  NEGATORS.has(tokens[at] ?? "") || (at > 0 && NEGATING_PAIRS.are(tokens.slice(at - 1, at + 1)));

/** The words that a reply affirms and those it denies. A denial runs to the end of its clause. */
export function splitByNegation(tokens: string[]): { affirmed: string[]; denied: string[] } {
  const affirmed: string[] = [];
  const denied: string[] = [];
  let denying = false;
  tokens.forEach((token, at) => {
    const lacks = token === "no" && ["has", "have", "with", "is", "are", "contains"].includes(tokens[at - 1] ?? "");
    if (lacks || isNegator(tokens, at)) denying = true;
    else if (token === BREAK || token === "but") denying = false;
    else (denying ? denied : affirmed).push(token);
  });
  return { affirmed, denied };
}
