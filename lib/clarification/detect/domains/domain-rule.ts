import type { FactKey } from "@/lib/protocol/question";
import type { GapKind } from "../finding";

/** One fact that a request may need, and how to ask for it. */
export interface Detail {
  /** The question's id. Two details with one id are never both asked. */
  id: string;
  /** `missing_detail` unless set. */
  kind?: GapKind;
  /** Completes "The request does not say…" and "without knowing…". */
  missing: string;
  question: string;
  why: string;
  plain: string;
  options?: [label: string, description: string][];
  /** The label of the option to take if the question goes unasked. */
  guess?: string;
  fact?: FactKey;
  costly?: boolean;
  /** Words that supply it, in the message or the conversation. */
  givenBy?: RegExp[];
  /** Words that supply it only if they came in an earlier turn. */
  givenEarlierBy?: RegExp[];
  /** A name in the message supplies it: a brand, a drug, a town too small for the list. */
  givenByName?: boolean;
  /** Any subject raised earlier may supply it. */
  givenByTopic?: boolean;
}

export interface DomainRule {
  /** Every pattern must match the request's text. */
  when: RegExp[];
  unless?: RegExp;
  /** In the order they are asked for. */
  needs: Detail[];
  /** Below the threshold, a detail with a guess is assumed. */
  score: number;
}
