import { assume } from "../assumptions";
import type { Rule } from "../finding";
import { makeOption, makeQuestion } from "../make-question";
import { NUMBER_READINGS } from "../words/numbers";

const NUMBER = /^(-?\d[\d.,]{0,18}\d|-?\d)[ .?]{0,5}$/;
const YEAR = /^(?:1\d|20)\d\d$/;

function readingsOf(number: string) {
  const famous = (NUMBER_READINGS.get(number) ?? []).map(([label, description]) => makeOption(label, description));
  const mathematics = makeOption("Mathematics", `The number ${number} and its properties`);
  if (YEAR.test(number)) return [makeOption("The year", `What happened in ${number}`), ...famous, mathematics];
  if (famous.length) return [mathematics, ...famous];
  if (/^\d{5}$/.test(number)) return [mathematics, makeOption("A postal code", `The place with the code ${number}`)];
  return [mathematics, makeOption("Its symbolism", `What ${number} stands for in culture`)];
}

export const bareNumber: Rule = (request) => {
  const number = NUMBER.exec(request.typed)?.[1];
  if (!number || request.hasAttachment || request.conversation().hasTopic) return [];
  const options = readingsOf(number);
  const guess = assume(options[0]?.label ?? number, options);
  const assumption = {
    ...guess.assumption,
    text: `Assuming you mean the ${YEAR.test(number) ? "year" : "number"} ${number}`,
  };
  const question = makeQuestion({
    id: "meaning",
    question: `What would you like to know about ${number}?`,
    options,
    preselected: options[0]?.value ?? null,
    why: "A number by itself can stand for several things, and each has a different answer.",
    plain: `What does ${number} refer to?`,
  });
  const reason = "The message is only a number.";
  return [{ kind: "fragment", score: 0.8, reason, question, fallback: assumption, guess: { ...guess, assumption } }];
};
