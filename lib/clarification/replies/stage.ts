import type { Question } from "@/lib/protocol/question";
import type { Reading, Reply } from "./reply";

/** A typed reply, with the question that it follows. */
export interface TypedReply {
  text: string;
  question: Question;
  request?: string;
}

/** A stage's reading. Only the encoder gives a `chance`, since a rule is never in doubt. */
export type Verdict = Omit<Reading<Reply>, "decidedBy"> & { chance?: number };

/** The encoder's leaning when it gives no verdict. `isAnswer` says that the reply surely answers a choice, somehow. */
export interface Unsure {
  isAnswer: boolean;
}

/** One way to read a reply. It passes by returning nothing. */
export type Stage = (typed: TypedReply) => Reply | undefined;

/** A longer reply is no label, and is not trusted to agree or to choose. */
export const SHORT_REPLY = 400;

export const takesText = ({ type }: Question): boolean => type === "open" || type === "location_picker";
