import { MODEL_QUESTION } from "@/lib/clarification/ask-user-tool";
import type { Entry } from "../events/entry";
import type { RequestEvent } from "../insights-port";
import { afterAnswer, afterWrongAssumption } from "./favourites";
import { afterSignal } from "./kind-habits";
import type { Learned } from "./learned";

const REMEMBERED_SERVERS = 16;

type Lesson = RequestEvent & { type: "reply" | "needless" | "corrected" | "tapped" };

/** An action is always confirmed, so nothing is learned from its questions. */
export function teaches(event: RequestEvent): event is Lesson {
  switch (event.type) {
    case "reply":
      return (
        event.mode !== "action" &&
        (event.outcome === "skipped" || event.outcome === "answered" || event.answers.length > 0)
      );
    case "needless":
      return event.mode !== "action";
    default:
      return event.type === "corrected" || event.type === "tapped";
  }
}

function kindsAfter({ kinds }: Learned, lesson: Lesson) {
  const signal = lesson.type === "reply" ? lesson.outcome : lesson.type;
  if (!lesson.kind || signal === null || signal === "cancelled" || signal === "unanswered") return kinds;
  return afterSignal(kinds, lesson.kind, signal);
}

function favouritesAfter({ favourites }: Learned, lesson: Lesson) {
  // The model words its own questions afresh each time, and nothing is preselected for them.
  if (lesson.type === "needless" || lesson.kind === MODEL_QUESTION) return favourites;
  const wrong = lesson.type === "corrected" ? (lesson.assumptions ?? []) : [];
  return (lesson.answers ?? []).reduce(afterAnswer, wrong.reduce(afterWrongAssumption, favourites));
}

/** Takes each lesson among one person's entries that has not been taken yet. */
export function learnFrom(start: Learned, entries: Entry[]): Learned {
  let learned = start;
  for (const { event, writer, sequence } of entries) {
    const last = learned.seen.find((stamp) => stamp.writer === writer);
    if (!teaches(event) || (last && last.sequence >= sequence)) continue;
    learned = {
      kinds: kindsAfter(learned, event),
      favourites: favouritesAfter(learned, event),
      seen: [...learned.seen.filter((stamp) => stamp !== last), { writer, sequence }].slice(-REMEMBERED_SERVERS),
    };
  }
  return learned;
}
