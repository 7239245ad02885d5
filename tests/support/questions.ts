import { openCard, type Proposal } from "@/lib/clarification/open-card";
import type { Question } from "@/lib/protocol/question";

const blank = { options: [], preselected: null, required: false };

export const sense: Question = {
  ...blank,
  id: "sense",
  type: "chips",
  question: "Which Mercury do you mean?",
  why: "Each has a different answer.",
  preselected: "planet",
  options: [
    { value: "planet", label: "The planet", description: "Closest to the Sun" },
    { value: "element", label: "The element", description: "A liquid metal" },
  ],
};
export const confirm: Question = {
  ...blank,
  id: "confirm",
  type: "yes_no",
  question: "Delete it?",
  yes_means: "It goes for good.",
};
export const who: Question = {
  ...blank,
  id: "who",
  type: "open",
  question: "Who do you mean?",
  plain: "What is their name?",
};
export const where: Question = {
  ...blank,
  id: "location",
  type: "location_picker",
  question: "Where?",
  required: true,
};

export const card = (questions: Question[], mode: Proposal["mode"] = "chat") =>
  openCard("card", { mode, kind: "test", original_query: "Mercury", questions, fallback: [] });
