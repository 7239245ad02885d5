import type { Clarification } from "@/lib/protocol/clarification";
import type { Option, Question } from "@/lib/protocol/question";
import { rulesFor } from "../card-rules";
import { wordingFor, type Wording } from "../locales/wording";
import { described, labelsOf, offersChoice, preselectedOption, withoutStop } from "../question-text";
import type { Remark } from "../reducer";

function explainOption(wording: Wording, question: Question, option: Option, isFirst: boolean): string {
  const { say, join, either } = wording;
  const { label, description } = option;
  const meaning = description
    ? say("explain.option_means", { label, description: withoutStop(description) })
    : say("explain.option_bare", { label });
  const lead = isFirst ? meaning : say("explain.option_again", { option: either(described(wording, [option])) });
  return join(lead, say("explain.options", { options: either(labelsOf(question)) }));
}

function explainQuestion(card: Clarification, question: Question, isFirst: boolean, isSpecific: boolean): string {
  const wording = wordingFor(card.locale);
  const { say, join, either } = wording;
  // Someone with a question of their own is more often stuck on finding the answer than on why it is needed.
  const help = (isSpecific ? question.how : undefined) ?? question.why ?? say("explain.why");
  if (question.type === "yes_no" && rulesFor(card).takesNo)
    return join(isFirst ? help : say("explain.if_skipped", { skip: "cancel", guess: "" }), question.question);
  if (question.type === "yes_no") {
    const lead = isFirst
      ? (question.yes_means ?? help)
      : join(say("explain.only_on_yes"), card.tool && question.yes_means);
    return join(lead, say("explain.proceed", { question: question.question }));
  }

  const guess = preselectedOption(question)?.label;
  const onSkip = { skip: !rulesFor(card).mayGuess ? "cancel" : guess ? "guess" : "general", guess: guess ?? "" };
  if (offersChoice(question)) {
    const lead = isFirst ? help : join(question.how, say("explain.pick_closest", onSkip));
    return join(lead, say("explain.options", { options: either(described(wording, question.options)) }));
  }
  return isFirst
    ? join(help, question.plain ?? question.question)
    : join(question.how, say("explain.if_skipped", onSkip), question.question);
}

/** The answer to "what do you mean?", from the card's own facts. */
export function explanation(
  card: Clarification,
  { isFirst, about }: Remark & { key: "explanation" },
  isSpecific: boolean,
): string {
  return card.questions
    .map((question) => {
      const option = question.id === about?.question ? question.options[about.option] : undefined;
      return option
        ? explainOption(wordingFor(card.locale), question, option, isFirst)
        : explainQuestion(card, question, isFirst, isSpecific);
    })
    .join("\n\n");
}
