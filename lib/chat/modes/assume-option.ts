import { midSentence } from "@/lib/clarification/question-text";
import type { Assumption } from "@/lib/protocol/question";

export function assumeOption(label: string, labels: string[]): Assumption {
  return { text: `Assuming ${midSentence(label)}`, alternatives: labels.filter((other) => other !== label) };
}
