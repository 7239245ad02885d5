import type { Answer, Clarification } from "@/lib/protocol/clarification";
import type { Option, Question, ReplyIntent } from "@/lib/protocol/question";
import type { CardRules } from "./card-rules";
import { offersChoice, preselectedOption } from "./question-text";
import type { CardReply, Given } from "./replies/reply";

/** After this many explanations or repeats comes "the way out": an offer to show every option or to skip. */
const PATIENCE = 2;

/** A reply as the reducer takes it. A pause, and a yes that falls short of consent, are kinds of `UNCLEAR`. */
export type CardEvent = CardReply & { span?: string; because?: "paused" | "needs_consent"; shortcut?: Option };

/** What to say while the card stays open. `explain/` puts it into words. */
export type Remark =
  | { key: "unclear" | "go_ahead" | "thanks" | "paused" | "needs_consent" | "way_out" | "options" }
  | { key: "explanation"; isFirst: boolean; about?: { question: string; option: number } };

/** What follows a reply. `intent` is how it was finally taken, which can differ from how it was read. */
export type Transition = { intent: ReplyIntent } & (
  | { effect: "say"; card: Clarification; remark: Remark }
  /** Whoever asked goes on. `answers` includes the earlier ones. */
  | { effect: "continue"; outcome: "answered" | "skipped"; answers: Answer[] }
  /** `invite` is for "neither", which rejects the options and not the request. */
  | { effect: "cancel"; outcome: "cancelled" | "skipped"; invite: boolean }
  | { effect: "new_topic"; outcome: "unanswered" }
);

const stay = (intent: ReplyIntent, card: Clarification, remark: Remark): Transition => ({
  intent,
  effect: "say",
  card,
  remark,
});

const chosen = (question: Question, options: Option[]): Answer => ({
  question,
  values: options.map((option) => option.value),
  text: options.map((option) => option.label).join(", "),
});

function answerTo(question: Question, given: Given | undefined, rules: CardRules, span?: string): Answer | undefined {
  if (!given) return undefined;
  if ("selected" in given) {
    const options = question.options.filter((_, index) => given.selected.includes(index));
    return options.length > 0 ? chosen(question, options) : undefined;
  }
  const takesWords = rules.takesAnything || question.type === "open" || question.type === "location_picker";
  if (!takesWords) return undefined;
  return { question, values: [], text: given.text, ...(span && given.text.includes(span) && { span }) };
}

/** Once the way out is on offer, asking again never takes it away. */
function askAgain(card: Clarification, intent: ReplyIntent, key: "unclear" | "go_ahead" | "needs_consent") {
  const next = { ...card, unclear_count: card.unclear_count + 1 };
  return card.unclear_count >= PATIENCE || card.last === "way_out"
    ? stay(intent, { ...next, last: "way_out" }, { key: "way_out" })
    : stay(intent, { ...next, last: "question" }, { key });
}

/** A question that got no answer takes its preselection, or is asked again if it has none. */
function settle(card: Clarification, intent: ReplyIntent, answers: Answer[]): Transition {
  const settled = [...card.settled];
  const left: Question[] = [];
  for (const question of card.questions) {
    const guess = preselectedOption(question);
    const answer = answers.find((given) => given.question === question) ?? (guess && chosen(question, [guess]));
    if (answer) settled.push(answer);
    else left.push(question);
  }
  if (left.length === 0) return { intent, effect: "continue", outcome: "answered", answers: settled };
  return stay(intent, { ...card, questions: left, settled, last: "question" }, { key: "thanks" });
}

function fill(card: Clarification, intent: ReplyIntent, answers: Answer[], rules: CardRules): Transition {
  if (answers.length === 0) return askAgain(card, "UNCLEAR", "unclear");
  // After the way out, picking every option means "show them all".
  const takesSeveral = rules.takesAnything || (rules.takesSeveral && card.last !== "way_out");
  return !takesSeveral && answers.some((answer) => answer.values.length > 1)
    ? stay(intent, { ...card, last: "options" }, { key: "options" })
    : settle(card, intent, answers);
}

/** A model's question can be a yes/no one in the shape of a choice, and then "no" is an answer to it. */
const labelled = ({ questions }: Clarification, label: string) =>
  questions.slice(0, 1).flatMap((question) => {
    const option = question.options.find((candidate) => candidate.label.toLowerCase() === label.toLowerCase());
    return option ? [chosen(question, [option])] : [];
  });

function yes(card: Clarification, condition: string | undefined, rules: CardRules): Transition {
  const said = condition ? { text: `${rules.labels.yes}, ${condition}`, condition } : { text: rules.labels.yes };
  const confirmed = card.questions.filter((question) => question.type === "yes_no");
  const answers = [
    ...confirmed.map((question) => ({ question, values: ["yes"], ...said })),
    ...labelled(card, rules.labels.yes),
  ];
  if (answers.length > 0) return settle(card, "YES", answers);

  // The way out offered to show every option, so that is what a yes agrees to.
  const shown = card.last === "way_out" ? card.questions.filter(offersChoice) : [];
  const everything = shown.map((question) => chosen(question, question.options));
  if (everything.length > 0) return fill(card, "OPTION_SELECTED", everything, rules);

  // After an explanation, "yes" may only mean "I see".
  const takesGuess = card.last === "question" && card.questions.some(preselectedOption);
  return takesGuess ? settle(card, "YES", []) : askAgain(card, "YES", "go_ahead");
}

/** The one state machine behind every question. It has no I/O, clock, framework or words. */
export function reduce(card: Clarification, event: CardEvent, rules: CardRules): Transition {
  if (event.shortcut) {
    const { value: shortcut, label: text } = event.shortcut;
    return settle(
      card,
      event.intent,
      card.questions.map((question) => ({ question, values: [], text, shortcut })),
    );
  }
  switch (event.intent) {
    case "OPTION_SELECTED":
    case "ANSWERED": {
      const answers = card.questions.flatMap((each) => answerTo(each, event.given[each.id], rules, event.span) ?? []);
      return fill(card, event.intent, answers, rules);
    }
    case "YES":
      return yes(card, event.condition, rules);
    case "NO": {
      const denied = card.questions
        .filter(({ type }) => rules.takesNo && type === "yes_no")
        .map((question) => ({ question, values: ["no"], text: rules.labels.no }));
      const answers = event.neither ? [] : [...denied, ...labelled(card, rules.labels.no)];
      if (answers.length > 0) return settle(card, "NO", answers);
      return { intent: "NO", effect: "cancel", outcome: "cancelled", invite: event.neither === true && rules.mayGuess };
    }
    case "SKIP":
      return rules.mayGuess
        ? { intent: "SKIP", effect: "continue", outcome: "skipped", answers: card.settled }
        : { intent: "SKIP", effect: "cancel", outcome: "skipped", invite: false };
    case "NEW_TOPIC":
      return { intent: "NEW_TOPIC", effect: "new_topic", outcome: "unanswered" };
    case "META": {
      const next = { ...card, meta_count: card.meta_count + 1 };
      if (card.meta_count >= PATIENCE) return stay("META", { ...next, last: "way_out" }, { key: "way_out" });
      const remark = { key: "explanation", isFirst: card.meta_count === 0, about: event.about } as const;
      return stay("META", { ...next, last: "explanation" }, remark);
    }
    case "UNCLEAR":
      return event.because === "paused"
        ? stay("UNCLEAR", card, { key: "paused" })
        : askAgain(card, "UNCLEAR", event.because ?? "unclear");
  }
}
