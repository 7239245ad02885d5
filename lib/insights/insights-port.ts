import type { Answer, Mode, Outcome } from "@/lib/protocol/clarification";
import type { Assumption, Option, Question, ReplyIntent } from "@/lib/protocol/question";

export type Arm = "ask" | "control";

/** Something that happened to a request. `kind` is the kind of question, such as `missing_place`. */
export type RequestEvent =
  /** `withheld`: it would have asked, but is in the experiment's control arm. */
  | {
      type: "request";
      mode: Mode;
      outcome: "answered" | "assumed" | "offered" | "asked" | "withheld";
      kind?: string;
      /** The encoder was busy, so the quick network decided alone. */
      hurried?: true;
      arm: Arm | null;
      /** Needed with an arm, since a conversation can be what was assigned to it. */
      conversationId?: string;
    }
  /** A question after the request was recorded: the model's own, or a second round. */
  | { type: "asked"; kind: string }
  | {
      type: "reply";
      kind: string;
      mode: Mode;
      intent: ReplyIntent;
      decidedBy: string;
      /** Null while the card stays open. */
      outcome: Outcome | null;
      wayOut: boolean;
      /** This card's answers. They may hold the person's words, so they are for learning and are never stored as an event. */
      answers: Answer[];
    }
  /** An offer was taken. Its `answers` are for learning, and are never stored as an event. */
  | { type: "tapped"; kind: string; answers: Answer[] }
  | { type: "needless"; kind: string; mode: Mode }
  /** A message was edited or a choice was changed. `kind` is set when it was an assumption that was wrong. */
  | {
      type: "corrected";
      kind?: string;
      /** The assumptions that were wrong, or a card's new answers. For learning, and never stored as an event. */
      assumptions?: Assumption[];
      answers?: Answer[];
    }
  | { type: "rated"; rating: "up" | "down" | null }
  /** `retried`: an answer that failed was asked for again. */
  | { type: "regenerated" | "stopped" | "failed" | "retried" }
  /** `civic_result`: offices were shown. `civic_edited`: the wording, the place, the level or the target was changed. */
  | { type: "civic_result" | "civic_edited" | "civic_unaccepted" }
  /** `trimmed`: an office was unticked at that moment. One that was ticked again is no edit. */
  | { type: "civic_accepted"; trimmed?: boolean };

/** What has been learned about one person, and their part in the experiment. */
export interface Habits {
  /** Null while no experiment runs. */
  arm: Arm | null;
  /** Added to the threshold for this kind of question: from -0.15 to 0.6, at which it is never asked. */
  shift(kind: string): number;
  /** The option that the person keeps choosing. With `assume`, it is stated in place of the question. */
  favourite(question: Question): { option: Option; assume: boolean } | undefined;
}

/** All that a turn knows of insights. */
export interface InsightsPort {
  /** Returns at once, and never throws. */
  record(owner: string, requestId: string, event: RequestEvent): void;
  /** Never throws. Without a conversation there is no arm. */
  habits(owner: string, conversationId?: string): Promise<Habits>;
}
