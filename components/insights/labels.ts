import { t, tIfKnown } from "@/lib/client/text/t";
import type { Measure } from "@/lib/protocol/insights";

export type Noun =
  "request" | "unclear_request" | "question" | "choice" | "result" | "wait" | "offer" | "user" | "conversation";

export const COUNTED_OVER: Record<Measure, Noun> = {
  clarification_rate: "request",
  skip_rate: "question",
  meta_rate: "question",
  way_out_rate: "question",
  needless_rate: "question",
  preselected_rate: "choice",
  acceptance_rate: "result",
  clarified_acceptance_rate: "result",
  unclarified_acceptance_rate: "result",
  seconds_added: "wait",
  seconds_to_accept: "result",
};

export const measureName = (measure: Measure) => t(`insights.measure.${measure}`);

/** A kind of question or a stage, as a person reads it. */
export const nameOf = (id: string) =>
  tIfKnown(`insights.name.${id}`) ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
