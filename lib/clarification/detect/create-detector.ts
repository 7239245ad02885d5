import type { Encoder } from "@/lib/encoder/encoder";
import { applyRules } from "./apply-rules";
import { chooseOutcome } from "./choose-outcome";
import { classify } from "./classifier/classify";
import type { DetectInput, Detection, Detector } from "./detection";
import type { Finding } from "./finding";
import { isInDanger } from "./is-in-danger";
import { readRequest } from "./read-request";
import { secondRound } from "./second-round";

const SHORT_MESSAGE = 0.05;

interface DetectorSettings {
  encoder: Encoder;
  /** Ask at or above this score. */
  threshold: number;
  /** A message with fewer characters counts as one sign of ambiguity. It is never enough by itself. */
  minQueryLength: number;
}

export function createDetector({ encoder, threshold, minQueryLength }: DetectorSettings): Detector {
  function countShortness(finding: Finding, typed: string): Finding {
    if (typed.length >= minQueryLength || finding.known) return finding;
    return { ...finding, score: finding.score + SHORT_MESSAGE, reason: `${finding.reason} It is very short.` };
  }

  async function detect(input: DetectInput): Promise<Detection> {
    if (isInDanger(input))
      return { outcome: "answer", urgent: true, score: 0, reasons: ["Someone may be in danger, so nothing is asked."] };
    const request = readRequest(input);
    if (request.isSetPhrase || !request.isEnglish) return { outcome: "answer", score: 0, reasons: [] };
    const choose = (findings: Finding[]) =>
      chooseOutcome(findings, request, { threshold, thresholdShift: input.thresholdShift });
    if (input.answered?.length) return choose(secondRound(input));

    const byRules = applyRules(request).map((found) => countShortness(found, request.typed));
    // A rule words its question better than the classifier can, so the classifier speaks only where none has.
    return choose(byRules.length ? byRules : await classify(request, encoder));
  }
  return { detect };
}
