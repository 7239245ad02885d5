import type { Mode, Outcome } from "@/lib/protocol/clarification";
import type { ReplyIntent } from "@/lib/protocol/question";
import { trialOf, type Experiment, type Trial } from "../experiment/assignment";
import type { Happening } from "../insights-port";
import type { Entry } from "./entry";

type Detail =
  | { type: "request"; mode: Mode; outcome: (Happening & { type: "request" })["outcome"]; kind?: string; trial?: Trial }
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
  | { type: "corrected" | "regenerated" | "civic_result" | "civic_edited" | "civic_accepted" | "civic_unaccepted" };

/** A happening as it is stored. */
export type Event = Detail & { id: string; at: number };

/** Fields are copied by name, so that nothing a person wrote or chose can reach an event. */
function detailOf({ owner, at, happening }: Entry, experiment: Experiment | null): Detail {
  switch (happening.type) {
    case "request": {
      const { type, mode, outcome, kind } = happening;
      return { type, mode, outcome, kind, trial: trialOf(experiment, owner, at, happening) };
    }
    case "reply": {
      const { type, kind, intent, decidedBy: stage, outcome, wayOut, answers } = happening;
      const guessed = answers.filter(({ question }) => question.preselected !== null);
      const right = guessed.filter(({ question, values }) => values.length === 1 && values[0] === question.preselected);
      return { type, kind, intent, stage, outcome, wayOut, preselected: guessed.length, right: right.length };
    }
    case "asked":
    case "needless":
      return { type: happening.type, kind: happening.kind };
    case "rated":
      return { type: happening.type, rating: happening.rating };
    default:
      return { type: happening.type };
  }
}

export function toEvent(entry: Entry, experiment: Experiment | null): Event {
  return { id: `${entry.writer}.${entry.sequence.toString(36)}`, at: entry.at, ...detailOf(entry, experiment) };
}
