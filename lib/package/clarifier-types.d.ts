// The types of `askback/clarifier`. They import nothing, so the build ships this file as it is.

/** A message in OpenAI's chat format. Any other fields are passed through. */
export interface Message {
  role: string;
  content?: string | readonly { type: string; text?: string }[] | null;
}

export interface Question {
  question: string;
  /** Empty for an open question. */
  options: { label: string; description?: string }[];
  /** A few words to go before an offer, such as "Depends on your system". */
  depends_on?: string;
}

export type Step<M extends Message> =
  /** Show `text`, and add it to the messages as the assistant's. `questions` are those that are still open. */
  | { type: "say"; text: string; questions: Question[] }
  /** Send `messages` to your model. The replies to any question are worked into the last one. `offer` may be shown beside the answer, and needs no reply. */
  | { type: "answer"; messages: (M | { role: "user"; content: string })[]; offer: Question | null };

export interface ClarifierOptions {
  /** Ask at or above this score, from 0 to 1. The default is 0.4. */
  threshold?: number;
  /** Your model, to answer a question such as "which is cheaper?". Without it, the card's own help is used. */
  explain?: (
    messages: { role: "system" | "user" | "assistant"; content: string }[],
    signal?: AbortSignal,
  ) => Promise<string>;
}

export interface Clarifier {
  /** What to do about the last message. All the state is in the messages, so one clarifier serves any number of chats. */
  next<M extends Message>(messages: readonly M[]): Promise<Step<M>>;
}

export declare function createClarifier(options?: ClarifierOptions): Clarifier;
