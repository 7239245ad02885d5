import type { Question } from "@/lib/protocol/question";

/** What a reply to one question means. Options are zero-based indexes. */
export type Reply =
  | { intent: "OPTION_SELECTED"; selected: number[] }
  | { intent: "ANSWERED"; text: string }
  | { intent: "YES"; condition?: string }
  | { intent: "NO"; neither?: boolean }
  | { intent: "META"; about?: number }
  | { intent: "SKIP" | "UNCLEAR" | "NEW_TOPIC" };

/** What a reply gives one of a card's questions: some of its options, or the person's own words. */
export type Given = { selected: number[] } | { text: string };

/** What a reply to a whole card means. `given` and `about.question` are keyed by question id. */
export type CardReply =
  | { intent: "OPTION_SELECTED" | "ANSWERED"; given: Record<string, Given> }
  | { intent: "YES"; condition?: string }
  | { intent: "NO"; neither?: boolean }
  | { intent: "META"; about?: { question: string; option: number } }
  | { intent: "SKIP" | "UNCLEAR" | "NEW_TOPIC" };

export interface Reading<R> {
  reply: R;
  /** The stage that decided, in snake_case, such as `exact_label` or `language_model`. */
  decidedBy: string;
  /** The person wants a moment, as in "hang on". The intent is then `UNCLEAR`. */
  paused?: true;
  /** Someone may be in danger. */
  urgent?: true;
  /** The part of the reply that is the answer, such as "Ohio". */
  span?: string;
}

interface ReplyContext {
  text: string;
  useLlm: boolean;
  /** The message that the question is about. */
  request?: string;
}

export interface ReplyReader {
  read(input: ReplyContext & { question: Question }): Promise<Reading<Reply>>;
  readCard(input: ReplyContext & { questions: Question[] }): Promise<Reading<CardReply>>;
}
