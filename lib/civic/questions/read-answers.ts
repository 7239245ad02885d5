import { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";
import { NATIONWIDE, scopeSchema, type TargetType, targetTypeSchema } from "@/lib/protocol/civic";
import type { CivicRequest } from "../civic";
import type { PostalCode } from "../countries/pack";
import type { Reading } from "../inference/reading";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import { findMentions } from "../places/find-mentions";
import { findPostalCode } from "../places/find-postal-code";
import { lookUpPlace } from "../places/look-up-place";
import { rankAreas } from "../places/rank-areas";
import { fold } from "../text/fold";
import { quote } from "../text/quote";
import { tokenize } from "../text/tokenize";

const scopeAnswerSchema = z.enum([...scopeSchema.options, "institution", "corporate"]);

export interface Answers {
  /** The places that the answer could mean, likeliest first. Empty if it is unknown. */
  location?: Area[] | typeof NATIONWIDE;
  /** A ZIP code or postcode that was given as the place. It is enough even if its town is unknown. */
  postalCode?: PostalCode;
  scope?: z.infer<typeof scopeAnswerSchema>;
  target?: TargetType;
}

const LONGEST_ANSWER = 200;
const WHOLE_COUNTRY =
  /\b(?:nation ?wide|nationally|country ?wide|everywhere|(?:whole|entire|across the|all over the) (?:country|nation))\b|^(?:national|all over)$/;

function oneOf<Value extends string>(values: Value[], question: string, answer: string | undefined): Value | undefined {
  const value = values.find((known) => known === answer);
  if (answer === undefined || value) return value;
  throw new AppError(
    "invalid_request",
    `${quote(answer)} is not an option for ${question}. Use one of: ${values.join(", ")}.`,
  );
}

function readLocation(atlas: Atlas, { country, home, location, rivals }: Reading, answer: string): Answers["location"] {
  // After "Which Portland?", "Maine" picks one of them.
  const offered = location.value && rivals.length > 0 ? [location.value, ...rivals] : [];
  const areas = lookUpPlace(atlas, answer, { homeCountry: home ? country : undefined, near: home ? [home] : [] });
  const inside = offered.filter((town) =>
    areas.some((area) => area === town.state || area.id === `country:${town.country}`),
  );
  if (inside.length === 1 && !answer.includes(":")) return inside;
  if (areas.length === 0 && WHOLE_COUNTRY.test(fold(answer.slice(0, LONGEST_ANSWER)))) return NATIONWIDE;
  const here = areas.filter((area) => area.country === country);
  return here.length === 1 && here[0] === areas[0] && offered.length === 0 ? here : areas;
}

function readPlace(atlas: Atlas, reading: Reading, answer: string): Pick<Answers, "location" | "postalCode"> {
  const location = readLocation(atlas, reading, answer);
  // In an answer to "Where?", a code needs no word before it to be one.
  const tokens = answer.includes(":") ? [] : tokenize(answer.slice(0, LONGEST_ANSWER));
  const postalCode = tokens
    .map((_, at) => findPostalCode(tokens.slice(at, at + 2), []) ?? findPostalCode(tokens.slice(at, at + 1), []))
    .findLast(Boolean);
  if (!postalCode || location === NATIONWIDE) return { location };
  const isInside = ({ country, state }: Area) =>
    country === postalCode.country && state && (postalCode.state ?? state.id) === state.id;
  const offered =
    reading.rivals.length > 0 && reading.location.value ? [reading.location.value, ...reading.rivals] : [];
  const coded = atlas.gazetteer.byId(postalCode.town ?? "");
  const named = findMentions(atlas.gazetteer, tokens).filter(({ start }) => start === 0 || tokens[start]?.capital);
  const towns = rankAreas(
    named.flatMap(({ areas }) => areas.filter(isInside)),
    {},
  );
  const town = towns[0] ?? coded ?? (reading.writtenPlace ? offered.find(isInside) : undefined);
  return { postalCode, location: town ? [town] : [] };
}

export function readAnswers(atlas: Atlas, reading: Reading, answers: CivicRequest["answers"] = {}): Answers {
  return {
    ...(answers.location !== undefined && readPlace(atlas, reading, answers.location)),
    scope: oneOf(scopeAnswerSchema.options, "scope", answers.scope),
    target: oneOf(targetTypeSchema.options, "target_type", answers.target_type),
  };
}
