import type { Locale } from "@/lib/protocol/locale";
import { frame, parseOption } from "./catalogue/read-catalogue";
import { FAMOUS_NUMBERS } from "./famous-numbers";
import { guessOf, makeOption, makeQuestion, type Finding } from "./finding";

const NUMBER = /^(-?\d[\d.,]{0,18}\d|-?\d)[ .?]{0,5}$/;
const YEAR = /^(?:1\d|20)\d\d$/;

/** The question for a message that is only a number. */
export function numberFinding(message: string, locale: Locale): Finding | undefined {
  const number = NUMBER.exec(message.trim())?.[1];
  if (!number) return undefined;
  const say = (name: Parameters<typeof frame>[0]) => frame(name, { number }, locale);
  const famous = (locale === "en" ? (FAMOUS_NUMBERS.get(number) ?? []) : []).map((each) => makeOption(...each));
  const mathematics = parseOption(say("as_mathematics"));
  const others =
    famous.length > 0 ? famous : [parseOption(say(/^\d{5}$/.test(number) ? "as_postal_code" : "as_symbol"))];
  const isYear = YEAR.test(number);
  const first = isYear ? parseOption(say("as_year")) : mathematics;
  const options = [first, ...(isYear ? [...famous, mathematics] : others)];

  const { reading, assumption } = guessOf(first.label, options, locale);
  const fallback = { ...assumption, text: say(isYear ? "year_assumed" : "number_assumed") };
  const question = makeQuestion({
    id: "meaning",
    question: say("number_question"),
    options,
    preselected: first.value,
    why: say("number_why"),
    plain: say("number_plain"),
  });
  const guess = { reading, assumption: fallback };
  return { kind: "fragment", score: 0.8, reason: "The message is only a number.", question, fallback, guess };
}
