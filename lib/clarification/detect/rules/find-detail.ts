import { assume, withoutKnowing } from "../assumptions";
import type { Detail } from "../domains/domain-rule";
import type { Finding } from "../finding";
import { makeOption, makeQuestion } from "../make-question";
import type { Request } from "../read-request";
import { isGiven } from "./is-given";

/** Nothing if the message or the conversation gives the detail, and a `known` finding if a note or a fact does. */
export function findDetail(detail: Detail, score: number, request: Request): Finding | undefined {
  if (isGiven(detail, request)) return undefined;
  const { id, why, plain, fact, costly, missing, kind = "missing_detail" } = detail;
  // "Convert 50 to euros" is not from euros.
  const isNamed = (label: string) =>
    fact === "currency" && request.text.includes(label.toLowerCase().replace(/^.* |s$/g, ""));
  const options = (detail.options ?? [])
    .filter(([label]) => !isNamed(label))
    .map(([label, text]) => makeOption(label, text));
  const remembered = fact && request.standing().facts[fact];
  const known = remembered && !isNamed(remembered) ? remembered : undefined;
  const reading = known ?? detail.guess;
  const guess = reading ? assume(reading, options) : undefined;
  const question = makeQuestion({
    id,
    question: detail.question,
    why,
    plain,
    options,
    preselected: options.find(({ label }) => label === reading)?.value ?? null,
    ...(fact && { fact }),
    ...(fact === "place" && { type: "location_picker" }),
  });
  const reason = `The request does not say ${missing}${known ? ", but a note or a remembered fact does" : ""}.`;
  const fallback = guess?.assumption ?? withoutKnowing(missing);
  return { kind, score, reason, question, fallback, guess, costly, known: known !== undefined };
}
