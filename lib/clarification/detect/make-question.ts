import type { Option, Question } from "@/lib/protocol/question";

type Wording = Pick<Question, "id" | "question"> & { why: string; plain: string } & Partial<Question>;

/** A question is `chips` if it has options and `open` if it has none. Any can be skipped. */
export function makeQuestion({ options = [], ...wording }: Wording): Question {
  return { type: options.length ? "chips" : "open", options, preselected: null, required: false, ...wording };
}

/** "The planet" has the value `planet`. */
export function makeOption(label: string, description: string): Option {
  const value = label
    .toLowerCase()
    .replace(/^(?:the|an?) /, "")
    .replace(/[^\p{L}\d+#]+/gu, "_");
  return { value, label, description };
}
