import type { Answer, Clarification } from "@/lib/protocol/clarification";
import type { Option, Question, ReplyIntent } from "@/lib/protocol/question";
import { explain, optionsInFull, wayOut } from "./explain";
import { preselectedOption, questionText } from "./question-text";
import type { CardReply, Given } from "./replies/reply";

/** The next explanation or re-ask after this many is the way out. */
const PATIENCE = 2;

/** What follows a reply. `intent` is how it was finally taken, which can differ from how it was read. */
export type Step = { intent: ReplyIntent } & (
  | { effect: "say"; open: Clarification; text: string }
  /** The mode goes on. `answers` includes the earlier ones. */
  | { effect: "continue"; outcome: "answered" | "skipped"; answers: Answer[] }
  | { effect: "cancel"; outcome: "cancelled" | "skipped"; invite: boolean }
  | { effect: "new_topic"; outcome: "unanswered" }
);

const chosen = (question: Question, options: Option[]): Answer => ({
  question,
  values: options.map((option) => option.value),
  text: options.map((option) => option.label).join(", "),
});

function answerTo(open: Clarification, question: Question, given: Given | undefined): Answer | undefined {
  if (!given) return undefined;
  if ("selected" in given) {
    const options = question.options.filter((_, index) => given.selected.includes(index));
    return options.length > 0 ? chosen(question, options) : undefined;
  }
  // Only the language model can use words that are none of the options.
  const takesWords = open.mode === "chat" || question.type === "open" || question.type === "location_picker";
  return takesWords ? { question, values: [], text: given.text } : undefined;
}

function askAgain(open: Clarification, intent: ReplyIntent, lead: string): Step {
  const next = { ...open, unclear_count: open.unclear_count + 1 };
  return open.unclear_count >= PATIENCE
    ? { intent, effect: "say", open: { ...next, last: "way_out" }, text: wayOut(open) }
    : { intent, effect: "say", open: { ...next, last: "question" }, text: `${lead} ${questionText(open.questions)}` };
}

const unclear = (open: Clarification) => askAgain(open, "UNCLEAR", "Sorry, I didn't catch that.");

/** A question that got no answer takes its preselection, or is asked again if it has none. */
function settle(open: Clarification, intent: ReplyIntent, answers: Answer[]): Step {
  const settled = [...open.settled];
  const left: Question[] = [];
  for (const question of open.questions) {
    const guess = preselectedOption(question);
    const answer = answers.find((given) => given.question === question) ?? (guess && chosen(question, [guess]));
    if (answer) settled.push(answer);
    else left.push(question);
  }
  if (left.length === 0) return { intent, effect: "continue", outcome: "answered", answers: settled };
  const next: Clarification = { ...open, questions: left, settled, last: "question" };
  return { intent, effect: "say", open: next, text: `Thanks. ${questionText(left)}` };
}

function fill(open: Clarification, intent: ReplyIntent, given: Record<string, Given>): Step {
  const answers = open.questions.flatMap((question) => answerTo(open, question, given[question.id]) ?? []);
  if (answers.length === 0) return unclear(open);
  if (open.mode !== "chat" && answers.some((answer) => answer.values.length > 1)) {
    return { intent, effect: "say", open: { ...open, last: "options" }, text: optionsInFull(open) };
  }
  return settle(open, intent, answers);
}

/** A model's question can be a yes/no one in the shape of a choice, and then "no" is an answer to it. */
const labelled = ({ questions }: Clarification, label: "yes" | "no") =>
  questions.slice(0, 1).flatMap((question) => {
    const option = question.options.find((candidate) => candidate.label.toLowerCase() === label);
    return option ? [chosen(question, [option])] : [];
  });

function yes(open: Clarification, condition: string | undefined): Step {
  const text = condition ? `Yes, ${condition}` : "Yes";
  const confirmed = open.questions.filter((question) => question.type === "yes_no");
  const answers = [...confirmed.map((question) => ({ question, values: ["yes"], text })), ...labelled(open, "yes")];
  // After an explanation, "yes" may only mean "I see".
  const takesGuess = open.last === "question" && open.questions.some(preselectedOption);
  return answers.length > 0 || takesGuess ? settle(open, "YES", answers) : askAgain(open, "YES", "Go ahead.");
}

function no(open: Clarification, neither: boolean): Step {
  const answers = neither ? [] : labelled(open, "no");
  if (answers.length > 0) return settle(open, "NO", answers);
  return { intent: "NO", effect: "cancel", outcome: "cancelled", invite: neither && open.mode !== "action" };
}

function meta(open: Clarification, about: Parameters<typeof explain>[1]): Step {
  const next = { ...open, meta_count: open.meta_count + 1 };
  return open.meta_count >= PATIENCE
    ? { intent: "META", effect: "say", open: { ...next, last: "way_out" }, text: wayOut(open) }
    : { intent: "META", effect: "say", open: { ...next, last: "explanation" }, text: explain(open, about) };
}

/** The one state machine behind every question. It has no I/O, clock or framework. */
export function reduce(open: Clarification, reply: CardReply): Step {
  switch (reply.intent) {
    case "OPTION_SELECTED":
    case "ANSWERED":
      return fill(open, reply.intent, reply.given);
    case "YES":
      return yes(open, reply.condition);
    case "NO":
      return no(open, reply.neither ?? false);
    case "SKIP":
      return open.mode === "action"
        ? { intent: "SKIP", effect: "cancel", outcome: "skipped", invite: false }
        : { intent: "SKIP", effect: "continue", outcome: "skipped", answers: open.settled };
    case "NEW_TOPIC":
      return { intent: "NEW_TOPIC", effect: "new_topic", outcome: "unanswered" };
    case "META":
      return meta(open, reply.about);
    case "UNCLEAR":
      return unclear(open);
  }
}
