import type { Locale } from "@/lib/protocol/locale";
import type { Assumption, Option, Question } from "@/lib/protocol/question";
import { assume } from "../assume";
import type { Gap } from "./detection";

const MOST_ALTERNATIVES = 4;

/** A reading to answer with, if no question is asked. */
export interface Guess {
  reading: string;
  assumption: Assumption;
}

/** One thing that may be missing from a request. */
export interface Finding extends Gap {
  /** How likely it is that no useful answer exists without a reply. */
  score: number;
  reason: string;
  guess?: Guess;
  /** The guess comes from a note or a remembered fact, so there is nothing to ask. */
  known?: boolean;
  /** The encoder is not sure that this is the thing that is missing. */
  unsure?: boolean;
  /** A tool might supply it, so the model goes first, and can still ask. */
  leftToTools?: boolean;
}

/** "Assuming the planet", with the other options one tap away. */
export function guessOf(reading: string, options: Option[], locale: Locale): Guess {
  const others = options.map(({ label }) => label).filter((label) => label.toLowerCase() !== reading.toLowerCase());
  return { reading, assumption: assume(reading, others.slice(0, MOST_ALTERNATIVES), locale) };
}

/** A question is `chips` if it has options and `open` if it has none. Any can be skipped. */
export function makeQuestion({
  options = [],
  ...rest
}: Pick<Question, "id" | "question"> & Partial<Question>): Question {
  return { type: options.length > 0 ? "chips" : "open", options, preselected: null, required: false, ...rest };
}

/** "The planet" has the value `planet`. */
export function makeOption(label: string, description?: string): Option {
  const value = label
    .toLowerCase()
    .replace(/^(?:the|an?) /, "")
    .replace(/[^\p{L}\p{M}\d+#]+/gu, "_");
  return { value, label, ...(description && { description }) };
}
