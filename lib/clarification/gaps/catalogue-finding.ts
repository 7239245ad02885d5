import type { Chances } from "@/lib/encoder/encoder";
import { likeliest } from "@/lib/encoder/read-output";
import type { Locale } from "@/lib/protocol/locale";
import type { Option } from "@/lib/protocol/question";
import { GAPS, type GapId, type GapTraits } from "./catalogue/gaps";
import { catalogueFor, fill, frame } from "./catalogue/read-catalogue";
import { guessOf, makeOption, makeQuestion, type Finding } from "./finding";
import { listedItems } from "./listed-items";
import type { Conversation } from "./message-passages";
import { wordsOf } from "./words";

/** Under this chance, the likeliest gap is too likely to be the wrong question. */
const SURE_OF_GAP = 0.12;
const FRAGMENT_WORDS = 15;
/** After a list, these all ask which of its items is meant. */
const POINTING: GapId[] = ["listed", "thing", "title", "item", "there"];

export interface NamedGap {
  id: GapId;
  unsure: boolean;
}

export function nameGap(chances: Chances, message: string): NamedGap {
  // A long message with no full stop can look cut off, but it is no fragment.
  const { fragment = 0, ...others } = chances;
  const isLong = wordsOf(message, FRAGMENT_WORDS + 1).length > FRAGMENT_WORDS;
  const [id, share] = likeliest(isLong ? others : chances);
  const chance = isLong ? share / (1 - fragment) : share;
  const unsure = id === "other" || chance < SURE_OF_GAP;
  return { id: unsure ? "other" : (id as GapId), unsure };
}

/** The question for a first message that is nothing but an English pronoun, such as "it". */
export function pronounFinding(message: string): Finding | undefined {
  const [word = "", more] = wordsOf(message, 2);
  const { gaps } = catalogueFor("en");
  const id = more ? undefined : (["thing", "person"] as const).find((each) => gaps[each].quoting?.words.includes(word));
  const found = { unsure: false, score: 0.8, locale: "en", noted: undefined } as const;
  return id && catalogueFinding({ ...found, id }, { message, history: [] });
}

export const traitsOf = (id: GapId): GapTraits => GAPS[id];

/** Whether the message names a currency, judged by the last word of its name without the plural: "dollar". */
const names = (message: string, currency: string) =>
  message.toLowerCase().includes(currency.toLowerCase().replace(/^.* |s$/g, ""));

function optionsFor(id: GapId, { message, history }: Conversation, locale: Locale): Option[] {
  const last = history.at(-1);
  if (POINTING.includes(id))
    return listedItems(last?.role === "assistant" ? last.content : "").map((item) => makeOption(item));
  const { options } = catalogueFor(locale).gaps[id];
  // "Convert 50 to euros" is not from euros.
  return traitsOf(id).fact === "currency" ? options.filter(({ label }) => !names(message, label)) : options;
}

interface Found extends NamedGap {
  score: number;
  locale: Locale;
  /** What a note or a remembered fact gives as the answer. */
  noted: string | undefined;
}

/** The catalogue's question for a gap, in the message's language. */
export function catalogueFinding({ id, unsure, score, locale, noted }: Found, conversation: Conversation): Finding {
  const { kind, fact, guess: usual, id: questionId = id } = traitsOf(id);
  const options = optionsFor(id, conversation, locale);
  const isList = POINTING.includes(id) && options.length > 0;
  const { missing, question: wording, plain, why, how, quoting } = catalogueFor(locale).gaps[isList ? "listed" : id];
  const typed = quoting ? wordsOf(conversation.message) : [];
  const word = quoting?.words.find((each) => typed.includes(each));
  const known = fact === "currency" && noted && names(conversation.message, noted) ? undefined : noted;
  const reading = known ?? usual;
  const guess = reading ? guessOf(reading, options, locale) : undefined;

  const question = makeQuestion({
    id: questionId,
    question: quoting && word ? fill(quoting.question, { word }, locale) : wording,
    why,
    plain,
    how,
    depends_on: frame("depends_on", { missing }, locale),
    options,
    preselected: options.find(({ label }) => label === reading)?.value ?? null,
    ...(fact && { fact }),
    ...(fact === "place" && { type: "location_picker" }),
  });
  const lack = `The answer depends on ${catalogueFor("en").gaps[id].missing}`;
  return {
    kind,
    score,
    reason: `${lack}, which ${known ? "you have said before" : "the conversation does not give"}.`,
    question,
    fallback: guess?.assumption ?? { text: frame("without_knowing", { missing }, locale), alternatives: [] },
    guess,
    known: known !== undefined,
    unsure,
  };
}
