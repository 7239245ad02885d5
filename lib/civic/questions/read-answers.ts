import { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";
import { NATIONWIDE, scopeSchema, type TargetType, targetTypeSchema } from "@/lib/protocol/civic";
import type { CivicRequest } from "../civic";
import type { Reading } from "../inference/reading";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import { lookUpPlace } from "../places/look-up-place";
import { fold } from "../text/fold";
import { quote } from "../text/quote";

const scopeAnswerSchema = z.enum([...scopeSchema.options, "institution", "corporate"]);

export interface Answers {
  /** The places that the answer could mean, likeliest first. Empty if it is unknown. */
  location?: Area[] | typeof NATIONWIDE;
  scope?: z.infer<typeof scopeAnswerSchema>;
  target?: TargetType;
}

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
  if (areas.length === 0 && WHOLE_COUNTRY.test(fold(answer.slice(0, 200)))) return NATIONWIDE;
  const here = areas.filter((area) => area.country === country);
  return here.length === 1 && here[0] === areas[0] && offered.length === 0 ? here : areas;
}

export function readAnswers(atlas: Atlas, reading: Reading, answers: CivicRequest["answers"] = {}): Answers {
  return {
    location: answers.location === undefined ? undefined : readLocation(atlas, reading, answers.location),
    scope: oneOf(scopeAnswerSchema.options, "scope", answers.scope),
    target: oneOf(targetTypeSchema.options, "target_type", answers.target_type),
  };
}
