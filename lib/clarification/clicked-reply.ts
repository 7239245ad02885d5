import { AppError } from "@/lib/protocol/app-error";
import type { ClickedAnswers } from "@/lib/protocol/clarification";
import type { Question } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";
import { wordingFor } from "./locales/wording";
import { preselectedOption } from "./question-text";
import type { CardReply, Given } from "./replies/reply";

const quoted = (values: string[]) => wordingFor("en").either(values.map((value) => `"${shorten(value, 80)}"`));
const refuse = (message: string) => new AppError("invalid_request", message);

function notOffered(question: Question, value: string, offered: string[]): AppError {
  return refuse(`${quoted([value])} was not offered for "${question.id}". Choose ${quoted(offered)}.`);
}

function givenBy(question: Question, values: string[]): Given {
  const offered = question.options.map((option) => option.value);
  const unknown = values.find((value) => !offered.includes(value));
  if (unknown === undefined) return { selected: values.map((value) => offered.indexOf(value)) };
  if (question.type !== "open" && question.type !== "location_picker") throw notOffered(question, unknown, offered);
  if (values.length > 1 || !unknown.trim())
    throw refuse(`The answer to "${question.id}" must be one text, and not blank.`);
  return { text: unknown };
}

/** What a click on a card means. Unlike typed text it is exact, so anything that does not fit is an error. */
export function clickedReply(questions: Question[], answers: ClickedAnswers): CardReply {
  const ids = questions.map((question) => question.id);
  const stray = Object.keys(answers).find((id) => !ids.includes(id));
  if (stray !== undefined) throw refuse(`There is no open question ${quoted([stray])}. Answer ${quoted(ids)}.`);

  const given: Record<string, Given> = {};
  for (const question of questions) {
    const values = [answers[question.id] ?? preselectedOption(question)?.value ?? []].flat();
    const [value] = values;
    if (value === undefined) {
      if (question.required) throw refuse(`The question "${question.id}" needs an answer. Give one, or skip.`);
    } else if (question.type === "yes_no") {
      if (values.length > 1 || !["yes", "no"].includes(value)) throw notOffered(question, values.join(), ["yes", "no"]);
      return { intent: value === "yes" ? "YES" : "NO" };
    } else {
      given[question.id] = givenBy(question, values);
    }
  }

  const all = Object.values(given);
  if (all.length === 0) throw refuse(`answers is empty. Answer ${quoted(ids)}, or skip.`);
  return { intent: all.some((one) => "selected" in one) ? "OPTION_SELECTED" : "ANSWERED", given };
}
