import type { DetectInput, Detection } from "./detection";
import type { Finding } from "./finding";
import type { Request } from "./read-request";
import { anyOf } from "./text/phrases";

const HIGHEST_SCORE = 0.95;
/** Below this a gap is not even worth a stated assumption. */
const WORTH_STATING = 0.2;
/** The most that learning adds (0.6), less what "often" takes off (0.15). From here on, a kind is never asked. */
const NEVER_ASK_SHIFT = 0.449;
const COSTLY = 0.1;
const CREATIVE = 0.25;
const DETAILED = { fromWords: 12, perWord: 0.025, atMost: 0.6 };
const CREATIVE_WORK =
  anyOf(`(?:write|compose|make up|invent|create|tell me)(?: \\S+){0,4} (?:poem|haiku|story|song|joke|limerick|riddle|sonnet|rap|tale|scene|slogan),
  imagine, pretend, role ?play, act as, brainstorm, hypothetically, what if, suppose`);

interface Weighed {
  finding: Finding;
  score: number;
  reasons: string[];
}

/**
 * The threshold adapts to the request. It is the score that moves, the opposite way, so that a caller can still compare
 * the reported score with the threshold that was set.
 */
function weigh(finding: Finding, { words, text }: Request): Weighed {
  if (finding.known) return { finding, score: 0, reasons: [finding.reason] };
  // No amount of detail makes up for text that was never pasted.
  const canMakeDo = finding.kind !== "missing_material";
  const detail = Math.min(DETAILED.atMost, Math.max(0, words.length - DETAILED.fromWords) * DETAILED.perWord);
  const changes = [
    { by: finding.costly ? COSTLY : 0, reason: "A wrong guess would be costly." },
    { by: canMakeDo ? -detail : 0, reason: "The request is detailed, which favours answering." },
    {
      by: canMakeDo && CREATIVE_WORK.test(text) ? -CREATIVE : 0,
      reason: "The request is creative, so any reading may do.",
    },
  ].filter(({ by }) => by !== 0);
  const score = changes.reduce((sum, { by }) => sum + by, finding.score);
  return {
    finding,
    score: Math.round(100 * Math.min(HIGHEST_SCORE, Math.max(0, score))) / 100,
    reasons: [finding.reason, ...changes.map(({ reason }) => reason)],
  };
}

export function chooseOutcome(
  findings: Finding[],
  request: Request,
  { threshold, thresholdShift }: { threshold: number } & Pick<DetectInput, "thresholdShift">,
): Detection {
  const weighed = findings.map((finding) => weigh(finding, request)).sort((a, b) => b.score - a.score);
  const report = ({ finding: { kind, question, fallback }, score, reasons }: Weighed) => {
    return { kind, question, fallback, score, reasons };
  };

  const toAsk = weighed.find(({ finding, score }) => {
    const shift = thresholdShift?.(finding.kind) ?? 0;
    return score > 0 && shift < NEVER_ASK_SHIFT && score >= threshold + shift;
  });
  if (toAsk) return { outcome: "ask", ...report(toAsk) };

  const toState = weighed.find(({ finding, score }) => finding.guess && (finding.known || score >= WORTH_STATING));
  if (toState?.finding.guess) return { outcome: "assume", ...report(toState), ...toState.finding.guess };
  return { outcome: "answer", score: weighed[0]?.score ?? 0, reasons: weighed[0]?.reasons ?? [] };
}
