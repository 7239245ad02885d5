import { wordsOf, type ServerFault } from "./server-fault";

const FEATURES = [
  ["max_tokens", /max_tokens/i],
  ["max_completion_tokens", /max_completion_tokens/i],
  ["temperature", /temperature/i],
  ["images", /image|vision|multi-?modal|mmproj|content must be a string/i],
  ["json_schema", /response_format|json.?schema|structured output|grammar/i],
  ["reasoning", /reasoning_effort/i],
  ["tools", /tool|function.?call|reasoning_effort/i],
  ["system", /system (?:role|message|prompt)|'system'|developer instruction/i],
] as const;

export type Feature = (typeof FEATURES)[number][0];

/** Tells a model that lacks a feature from one bad image or one failed tool call. */
const LACKS =
  /support|not (?:allowed|permitted|enabled|available)|requires|unknown|unrecogni[sz]ed|must be|not a multi/i;
const BAD_INPUT =
  /(?:unsupported|invalid) image|image.{0,60}(?:format|size|large|small|exceed|dimension|pixel|decode|\d ?MB)|(?:at most|only|more than|up to) (?:one|\d+) image/i;

/** llama.cpp refuses with 500, and OpenRouter with 404. */
const REFUSING = [400, 404, 415, 422, 500, 501, undefined];
const GUESSES: Feature[] = ["tools", "json_schema", "images"];

/** Which of the features that were sent to leave out next, and whether that holds for later requests too. */
export function refusedFeature(fault: ServerFault, sent: Set<Feature>): { feature: Feature; lasting: boolean } | null {
  const { status } = fault.reply;
  if (fault.kind !== "refused" || !REFUSING.includes(status)) return null;
  const words = wordsOf(fault);
  const named = FEATURES.find(([feature, pattern]) => sent.has(feature) && pattern.test(words))?.[0];
  if (named) return { feature: named, lasting: LACKS.test(words) && !BAD_INPUT.test(words) };
  const guess = status === 400 || status === 422 ? GUESSES.find((feature) => sent.has(feature)) : undefined;
  return guess ? { feature: guess, lasting: false } : null;
}
