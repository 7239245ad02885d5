import type { InsightsQuery, Measure } from "@/lib/protocol/insights";

const OF_QUESTIONS: Measure[] = ["clarification_rate", "skip_rate", "meta_rate", "seconds_added"];

/** The measures that mean something in a mode: those that are charted, and the rest. An action has no result to accept. */
export function measuresFor(mode: InsightsQuery["mode"]): { main: Measure[]; more: Measure[] } {
  if (mode === "action") return { main: OF_QUESTIONS, more: ["way_out_rate", "needless_rate"] };
  return {
    main: [...OF_QUESTIONS, "acceptance_rate"],
    more: [
      "clarified_acceptance_rate",
      "unclarified_acceptance_rate",
      "preselected_rate",
      "way_out_rate",
      "needless_rate",
      ...(mode === "chat" ? [] : (["seconds_to_accept"] as const)),
    ],
  };
}
