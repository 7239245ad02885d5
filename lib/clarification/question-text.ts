import type { Option, Question } from "@/lib/protocol/question";

/** "A", "A or B", "A, B or C". */
export function listOf(items: string[], conjunction = "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A label as it reads inside a sentence: "the planet", but still "Manitoba". */
export const midSentence = (label: string) =>
  label.replace(/^(The|An?) (?=\p{Ll})/u, (article) => article.toLowerCase());

export const withoutStop = (text: string) => text.replace(/\.$/, "");

/** A place picker's lone "Nationwide" is no choice between options. */
export const offersChoice = (question: Question) => question.options.length >= 2;

export const preselectedOption = (question: Question) =>
  question.options.find((option) => option.value === question.preselected);

/** A card's questions as a message's text. */
export const questionText = (questions: Question[]) => questions.map(({ question }) => question).join("\n\n");

export const labelsOf = (question: Question) => question.options.map((option) => option.label);

export const described = ({ label, description }: Option) =>
  description ? `${label} (${withoutStop(description)})` : label;
