import type { Clarification } from "@/lib/protocol/clarification";
import type { Option, Question } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";
import {
  described,
  labelsOf,
  listOf,
  offersChoice,
  preselectedOption,
  questionText,
  withoutStop,
} from "./question-text";

const WHICH = "Which one would you like?";
const SKIP_OFFER = "or we can skip this for now. What would you like?";

function whatSkipDoes(open: Clarification, question: Question): string {
  if (open.mode === "action") return "nothing will change";
  const guess = preselectedOption(question);
  return guess ? `I'll go with “${guess.label}”` : "I'll do my best without it";
}

function explainOption(option: Option, question: Question, first: boolean): string {
  const { label, description } = option;
  const lead = description
    ? `“${label}” means: ${withoutStop(description)}.`
    : `“${label}” is one of the answers I can go on with, and I know no more about it than its name.`;
  const again = `If you choose ${described(option)}, I'll go on with that and leave the rest.`;
  return `${first ? lead : again} Your options are: ${listOf(labelsOf(question))}. ${WHICH}`;
}

function explainQuestion(open: Clarification, question: Question, first: boolean): string {
  const why = question.why ?? "What I do next depends on your answer.";
  if (question.type === "yes_no") {
    const lead = first
      ? (question.yes_means ?? why)
      : "Nothing happens unless you say yes, and no leaves everything as it is.";
    return `${lead} I'm asking: ${question.question} Would you like to proceed?`;
  }
  const ifSkipped = `if you skip, ${whatSkipDoes(open, question)}.`;
  if (offersChoice(question)) {
    const lead = first ? why : `Just pick the one closest to what you have in mind; ${ifSkipped}`;
    return `${lead} Your options are: ${listOf(question.options.map(described))}. ${WHICH}`;
  }
  return first
    ? `${why} ${question.plain ?? question.question}`
    : `A rough answer is enough, and ${ifSkipped} ${question.question}`;
}

/** The answer to "what do you mean?". `open.meta_count` says how many came before it. */
export function explain(open: Clarification, about?: { question: string; option: number }): string {
  const first = open.meta_count === 0;
  return open.questions
    .map((question) => {
      const option = question.id === about?.question ? question.options[about.option] : undefined;
      return option ? explainOption(option, question, first) : explainQuestion(open, question, first);
    })
    .join("\n\n");
}

export function wayOut({ questions }: Clarification): string {
  const count = questions.filter(offersChoice).flatMap((question) => question.options).length;
  if (count > 0) return `I can show ${count === 2 ? "both options" : "all the options"}, ${SKIP_OFFER}`;
  const usual = questions.every((question) => question.type === "yes_no") ? "yes or no" : "in your own words";
  return `${questionText(questions)} You can answer ${usual}, ${SKIP_OFFER}`;
}

/** For "show both" where only one can be chosen. */
export function optionsInFull({ questions }: Clarification): string {
  const inFull = ({ label, description }: Option) => `- ${description ? `${label}: ${description}` : label}`;
  const lists = questions.map(({ question, options }) => [question, ...options.map(inFull)].join("\n"));
  return [...lists, `I can only go on with one. ${WHICH}`].join("\n\n");
}

/** After a no. `invite` is for "neither", which rejects the options and not the request. */
export function cancellation({ mode, original_query }: Clarification, invite: boolean): string {
  if (mode === "action") return "OK, cancelled. Nothing has changed.";
  if (!invite) return "OK, I've cancelled that. What would you like to do instead?";
  return `OK, none of those. Tell me in your own words what you meant by “${shorten(original_query, 120)}”.`;
}
