import type { DetectInput, Detection } from "./detection";
import type { Finding } from "./finding";

const HIGHEST_SCORE = 0.95;
/** A needless offer costs little, so a small chance of a gap is enough for one. */
export const WORTH_OFFERING = 0.1;
/** Below this a guess is not worth stating. */
const WORTH_STATING = 0.2;
const SHORT_MESSAGE = 0.05;
/** The most that learning adds (0.6), less what "often" takes off (0.15). From here on, a kind is never asked. */
const NEVER_ASK_SHIFT = 0.449;

export interface AskingSettings {
  /** Ask at or above this score. */
  threshold: number;
  /** A message with fewer characters counts as one sign of ambiguity. It is never enough by itself. */
  minQueryLength: number;
}

/** Asks, assumes, offers or just answers. */
export function chooseOutcome(
  finding: Finding,
  { message, thresholdShift }: DetectInput,
  { threshold, minQueryLength }: AskingSettings,
): Detection {
  const { kind, question, fallback, guess, known, unsure, leftToTools } = finding;
  const gap = { kind, question, fallback };
  if (known && guess) return { outcome: "assume", score: 0, reasons: [finding.reason], ...gap, ...guess };

  const isShort = message.trim().length < minQueryLength;
  const score = Math.round(100 * Math.min(HIGHEST_SCORE, finding.score + (isShort ? SHORT_MESSAGE : 0))) / 100;
  const scored = { score, reasons: [finding.reason, ...(isShort ? ["The message is very short."] : [])] };
  const shift = thresholdShift?.(kind) ?? 0;
  const isWorthAsking = !leftToTools && shift < NEVER_ASK_SHIFT && score >= threshold + shift;

  if (isWorthAsking && !unsure) return { outcome: "ask", ...scored, ...gap };
  if (guess && !unsure && score >= WORTH_STATING) return { outcome: "assume", ...scored, ...gap, ...guess };
  return { outcome: "answer", ...scored, offer: { ...gap, ...(isWorthAsking && { needsWording: true }) } };
}
