import type { Encoder } from "@/lib/encoder/encoder";
import { applyRules } from "./apply-rules";
import { chooseOutcome } from "./choose-outcome";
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

export function createDetector({ threshold, minQueryLength }: DetectorSettings): Detector {
  function countShortness(finding: Finding, typed: string): Finding {
    if (typed.length >= minQueryLength || finding.known) return finding;
    return { ...finding, score: finding.score + SHORT_MESSAGE, reason: `${finding.reason} It is very short.` };
  }

  function detect(input: DetectInput): Detection {
    if (isInDanger(input))
      return { outcome: "answer", urgent: true, score: 0, reasons: ["Someone may be in danger, so nothing is asked."] };
    const request = readRequest(input);
    if (request.isSetPhrase || !request.isEnglish) return { outcome: "answer", score: 0, reasons: [] };
    const findings = input.answered?.length
      ? secondRound(input)
      : applyRules(request).map((found) => countShortness(found, request.typed));
    return chooseOutcome(findings, request, { threshold, thresholdShift: input.thresholdShift });
  }
  return { detect: (input) => Promise.resolve(detect(input)) };
}
