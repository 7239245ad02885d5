import type { Option, Question } from "@/lib/protocol/question";
import type { Wording } from "./locales/wording";

export const withoutStop = (text: string) => text.replace(/[.。।]$/, "");

/** A place picker's lone "Nationwide" is no choice between options. */
export const offersChoice = (question: Question) => question.options.length >= 2;

export const preselectedOption = (question: Question) =>
  question.options.find((option) => option.value === question.preselected);

/** A card's questions as a message's text. */
export const questionText = (questions: Question[]) => questions.map(({ question }) => question).join("\n\n");

export const labelsOf = (question: Question) => question.options.map((option) => option.label);

/** "The planet (Closest to the Sun)". */
export const described = ({ say }: Wording, options: Option[]) =>
  options.map(({ label, description }) =>
    description ? say("described", { label, description: withoutStop(description) }) : label,
  );
