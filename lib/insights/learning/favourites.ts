import { createHash } from "node:crypto";
import { NATIONWIDE } from "@/lib/protocol/civic";
import type { Answer } from "@/lib/protocol/clarification";
import type { Assumption, Option, Question } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";

const PRESELECTED_FROM = 2;
const ASSUMED_FROM = 4;
/** The one that was chosen longest ago makes room. */
const MAX_FAVOURITES = 50;
const MAX_SHOWN_CHARS = 160;

export interface Favourite {
  /** A hash of the question and its options. */
  key: string;
  /** A hash of the other options' labels, which is how an assumption made from it is known. */
  others: string;
  question: string;
  value: string;
  label: string;
  times: number;
}

const hash = (parts: unknown) => createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 16);

/** A place that the person picked is added after "Nationwide", and was not among those offered. */
function offered({ type, options }: Question): Option[] {
  const last = type === "location_picker" ? options.findIndex(({ value }) => value === NATIONWIDE) : -1;
  return last < 0 ? options : options.slice(0, last + 1);
}

/** `plain` names the ambiguous term as the question does, and stays the same when a model rewords the question. */
function keyOf(question: Question): string {
  const options = offered(question).map(({ value, label }) => `${value}\n${label}`);
  return hash([question.id, question.plain ?? question.question, options.sort()]);
}

export function effectOf({ times }: Favourite) {
  if (times >= ASSUMED_FROM) return "assumed";
  return times >= PRESELECTED_FROM ? "preselected" : undefined;
}

export function findFavourite(favourites: Favourite[], question: Question) {
  const key = keyOf(question);
  const favourite = favourites.find((each) => each.key === key);
  const effect = favourite && effectOf(favourite);
  const option = question.options.find(({ value }) => value === favourite?.value);
  return effect && option ? { option, assume: effect === "assumed" } : undefined;
}

/** Any other answer ends a run: another option, several, or the person's own words. */
export function afterAnswer(favourites: Favourite[], { question, values }: Answer): Favourite[] {
  const key = keyOf(question);
  const before = favourites.find((each) => each.key === key);
  const rest = favourites.filter((each) => each !== before);
  const options = offered(question);
  const option = options.find(({ value }) => value === values[0]);
  if (!option || values.length > 1 || options.length < 2) return rest;

  const favourite = {
    key,
    others: hash(options.flatMap((each) => (each === option ? [] : each.label)).sort()),
    question: shorten(question.question, MAX_SHOWN_CHARS),
    value: option.value,
    label: shorten(option.label, MAX_SHOWN_CHARS),
    times: before?.value === option.value ? before.times + 1 : 1,
  };
  return [...rest, favourite].slice(-MAX_FAVOURITES);
}

export function afterWrongAssumption(favourites: Favourite[], { alternatives }: Assumption): Favourite[] {
  const others = hash(alternatives.toSorted());
  return favourites.filter((each) => each.others !== others);
}
