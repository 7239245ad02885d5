import type { Mode, Outcome } from "@/lib/protocol/clarification";
import type { ReplyIntent } from "@/lib/protocol/question";
import { trialOf, type Experiment, type Trial } from "../experiment/assignment";
import type { RequestEvent } from "../insights-port";
import type { Entry } from "./entry";

type Detail =
  | {
      type: "request";
      mode: Mode;
      outcome: (RequestEvent & { type: "request" })["outcome"];
      kind?: string;
      hurried?: true;
      trial?: Trial;
    }
  | { type: "asked" | "needless"; kind: string }
  | {
      type: "reply";
      kind: string;
      intent: ReplyIntent;
      stage: string;
      outcome: Outcome | null;
      wayOut: boolean;
      /** How many of the answered questions had a preselected option, and for how many it was the one chosen. */
      preselected: number;
      right: number;
    }
  | { type: "rated"; rating: "up" | "down" | null }
  | { type: "tapped" | "corrected" | "regenerated" | "stopped" | "failed" | "retried" }
  | { type: "civic_result" | "civic_edited" | "civic_unaccepted" }
  | { type: "civic_accepted"; trimmed?: boolean };

/** An event as it is stored. */
export type Event = Detail & { id: string; at: number };

/** Fields are copied by name, so that nothing a person wrote or chose can reach an event. */
function detailOf({ owner, at, event }: Entry, experiment: Experiment | null): Detail {
  switch (event.type) {
    case "request": {
      const { type, mode, outcome, kind, hurried } = event;
      return { type, mode, outcome, kind, hurried, trial: trialOf(experiment, owner, at, event) };
    }
    case "reply": {
      const { type, kind, intent, decidedBy: stage, outcome, wayOut, answers } = event;
      const guessed = answers.filter(({ question }) => question.preselected !== null);
      const right = guessed.filter(({ question, values }) => values.length === 1 && values[0] === question.preselected);
      return { type, kind, intent, stage, outcome, wayOut, preselected: guessed.length, right: right.length };
    }
    case "asked":
    case "needless":
      return { type: event.type, kind: event.kind };
    case "rated":
      return { type: event.type, rating: event.rating };
    case "civic_accepted":
      return { type: event.type, trimmed: event.trimmed };
    default:
      return { type: event.type };
  }
}

export function toEvent(entry: Entry, experiment: Experiment | null): Event {
  return { id: `${entry.writer}.${entry.sequence.toString(36)}`, at: entry.at, ...detailOf(entry, experiment) };
}
