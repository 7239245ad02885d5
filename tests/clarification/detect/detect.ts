import { createDetector } from "@/lib/clarification/gaps/create-detector";
import type { DetectInput } from "@/lib/clarification/gaps/detection";
import type { Encoder } from "@/lib/encoder/encoder";

export const encoderOff: Encoder = {
  state: () => "off",
  embed: async () => null,
  settled: async () => {},
  close: async () => {},
};

/** Turns alternate, starting with the user. */
export const turns = (...contents: string[]): DetectInput["history"] =>
  contents.map((content, index) => ({ role: index % 2 ? "assistant" : "user", content }));

export function detect(message: string, more: Partial<DetectInput> = {}, settings = {}) {
  const detector = createDetector({ encoder: encoderOff, threshold: 0.4, minQueryLength: 10, ...settings });
  return detector.detect({ message, history: [], ...more });
}

export async function questionFor(message: string, more: Partial<DetectInput> = {}) {
  const detection = await detect(message, more);
  if (detection.outcome !== "ask") throw new Error(`Expected a question for "${message}", got ${detection.outcome}.`);
  return detection.question;
}
