import { MODEL_QUESTION } from "@/lib/clarification/ask-user-tool";
import type { Entry } from "../events/entry";
import type { Happening } from "../insights-port";
import { afterAnswer, afterWrongAssumption } from "./favourites";
import { afterSignal } from "./kind-habits";
import type { Learned } from "./learned";

const REMEMBERED_SERVERS = 16;

type Lesson = Happening & { type: "reply" | "needless" | "corrected" };

/** An action is always confirmed, so nothing is learned from its questions. */
export function teaches(happening: Happening): happening is Lesson {
  switch (happening.type) {
    case "reply":
      return (
        happening.mode !== "action" &&
        (happening.outcome === "skipped" || happening.outcome === "answered" || happening.answers.length > 0)
      );
    case "needless":
      return happening.mode !== "action";
    default:
      return happening.type === "corrected";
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
  for (const { happening, writer, sequence } of entries) {
    const last = learned.seen.find((stamp) => stamp.writer === writer);
    if (!teaches(happening) || (last && last.sequence >= sequence)) continue;
    learned = {
      kinds: kindsAfter(learned, happening),
      favourites: favouritesAfter(learned, happening),
      seen: [...learned.seen.filter((stamp) => stamp !== last), { writer, sequence }].slice(-REMEMBERED_SERVERS),
    };
  }
  return learned;
}
