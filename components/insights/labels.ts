import type { Measure } from "@/lib/protocol/insights";

/** `of` names what the measure is counted over, in the singular. */
export const MEASURES: Record<Measure, { name: string; of: string }> = {
  clarification_rate: { name: "Asked", of: "request" },
  skip_rate: { name: "Skipped", of: "question" },
  meta_rate: { name: "Needed explaining", of: "question" },
  way_out_rate: { name: "Reached the way out", of: "question" },
  needless_rate: { name: "Marked needless", of: "question" },
  preselected_rate: { name: "Preselection was right", of: "choice" },
  acceptance_rate: { name: "Accepted", of: "result" },
  clarified_acceptance_rate: { name: "Accepted when clarified", of: "result" },
  unclarified_acceptance_rate: { name: "Accepted otherwise", of: "result" },
  seconds_added: { name: "Time added", of: "wait" },
  seconds_to_accept: { name: "Complaint to acceptance", of: "result" },
};

const NAMES = new Map([
  ["several_senses", "Several meanings"],
  ["dangling_reference", "Unclear reference"],
  ["model_question", "The model's own"],
  ["civic_location", "Civic: place"],
  ["civic_scope", "Civic: level"],
  ["civic_target_type", "Civic: target"],
  ["meta_phrase", "Request to explain"],
  // Stored figures have this stage. It read words such as "you decide" whether or not the way out had been reached.
  ["way_out", "Words to skip or show all"],
  ["click", "A click"],
]);

/** A kind of question or a stage, as a person reads it. */
export const nameOf = (id: string) => NAMES.get(id) ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
