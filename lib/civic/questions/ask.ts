import { NATIONWIDE } from "@/lib/protocol/civic";
import type { Assumption, Question } from "@/lib/protocol/question";
import type { Reading } from "../inference/reading";
import { locationQuestion } from "./location-question";
import type { Point } from "./open-points";
import { scopeQuestion } from "./scope-question";
import { targetQuestion } from "./target-question";

export function questionOn(point: Point, reading: Reading): Question {
  if (point === "scope") return scopeQuestion(reading);
  if (point === "target_type") return targetQuestion(reading);
  const { country, location, rivals, writtenPlace: written, unlistedPlace: unknown } = reading;
  const suggestions = location.value ? [location.value, ...rivals] : [];
  return locationQuestion({ country, suggestions, written, unknown, guess: location.value });
}

/** What is taken for a question that goes unanswered. */
export function assumptionFor({ id, options, preselected }: Question): Assumption {
  const taken = preselected ?? NATIONWIDE;
  const label = options.find(({ value }) => value === taken)?.label ?? taken;
  return {
    text: `Assuming ${id === "location" ? label : label.replace(/^(?!Scotland)./, (first) => first.toLowerCase())}`,
    alternatives: options.filter(({ value }) => value !== taken).map((option) => option.label),
  };
}
