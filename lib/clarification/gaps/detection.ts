import type { Locale } from "@/lib/protocol/locale";
import type { Assumption, FactKey, Question } from "@/lib/protocol/question";
import type { Conversation } from "./message-passages";

export interface DetectInput extends Omit<Conversation, "hasNotes"> {
  /** Standing context: the text of notes and custom instructions. */
  notes?: string[];
  /** What the person asked to have remembered. */
  facts?: Partial<Record<FactKey, string>>;
  /** Added to the threshold for a kind of question: how readily this person wants to be asked it. */
  thresholdShift?: (kind: string) => number;
  /** The model has tools that might find what is missing, and of which the encoder knows nothing. */
  toolsMayHelp?: boolean;
  /** Set after a round of questions, to ask only if the replies left something essential open. */
  answered?: { question: Question; reply: string }[];
}

interface Scored {
  /** From 0 to 1. */
  score: number;
  reasons: string[];
  /** The language of the message, and so of its card. */
  locale?: Locale;
  /** The encoder was busy, so the quick network decided alone. */
  hurried?: true;
}

/** What is missing from a request, and how to get it. */
export interface Gap {
  /** `fragment`, `missing_material`, `dangling_reference`, `several_senses`, `missing_place` or `missing_detail`. */
  kind: string;
  question: Question;
  /** What is said in place of the question when it is skipped, or may not be asked. */
  fallback: Assumption;
}

/** A gap that is offered beside the answer, and holds nothing up. */
export interface Offer extends Gap {
  /** It would have been asked, had the encoder been sure of what is missing. A connected model may write the card. */
  needsWording?: true;
}

export type Detection =
  /** `urgent`: someone may be in danger, so the model may not ask either. */
  | (Scored & { outcome: "answer"; urgent?: boolean; offer?: Offer })
  /** `reading` is what the model is told to take the request to mean: "The planet", "Manitoba". */
  | (Scored & Gap & { outcome: "assume"; assumption: Assumption; reading: string })
  | (Scored & Gap & { outcome: "ask" });

export interface Detector {
  detect(input: DetectInput): Promise<Detection>;
}
