import { createDetector } from "@/lib/clarification/gaps/create-detector";
import { createEncoder } from "@/lib/encoder/create-encoder";

/** Turns alternate, starting with the user. */
export const turns = (...contents) =>
  contents.map((content, index) => ({ role: index % 2 ? "assistant" : "user", content }));

/** With the real encoder, unless `settings` names another. */
export function detect(message, more = {}, { encoder = createEncoder(), ...settings } = {}) {
  const detector = createDetector({ encoder, threshold: 0.4, minQueryLength: 10, ...settings });
  return detector.detect({ message, history: [], ...more });
}

export async function questionFor(message, more = {}) {
  const detection = await detect(message, more);
  if (detection.outcome !== "ask") throw new Error(`Expected a question for "${message}", got ${detection.outcome}.`);
  return detection.question;
}
