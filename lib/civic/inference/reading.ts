import type { InferredContext, Scope, TargetType } from "@/lib/protocol/civic";
import type { PostalCode } from "../countries/pack";
import { type Area, displayName } from "../places/area";
import type { Topic } from "../topics";
import type { Politician } from "../jurisdictions/matter";
import type { Account } from "./find-account";

/** What is exact has one of these confidences. Everything else has the encoder's own chance. */
export const CONFIDENCE = {
  /** Named in the complaint, or answered. */
  stated: 1,
  /** Known from the writer's saved place, or from a postal code or a body that the complaint names. */
  known: 0.9,
  implied: 0.8,
  likely: 0.7,
  open: 0.5,
} as const;

export interface Guess<T> {
  value: T;
  confidence: number;
}

/** What is believed of a complaint. */
export interface Reading {
  country: string;
  /** The place that it is about, which for foreign policy is not in `country`. */
  location: Guess<Area | null>;
  /** Other places that could be meant: namesakes, or others that the complaint names. */
  rivals: Area[];
  /** The name of the place as the complaint writes it, when all the places that could be meant share it. */
  writtenPlace?: string;
  /** The name of the place, when the gazetteer lacks it. */
  unlistedPlace?: string;
  scope: Guess<Scope>;
  target: Guess<TargetType>;
  /** The writer's own place, if it is in `country`. It decides who their representatives are. */
  home: Area | null;
  /** A ZIP code or postcode in the text or in an answer. With one, the person has said where, though the town may be unknown. */
  postalCode?: PostalCode;
  topic: Topic;
  /** Other topics that it may well be about. */
  otherTopics: Topic[];
  /** The party that is blamed or asked to act, as the complaint writes it: "Thames Water", "Abbott", "the mayor". */
  party: string | null;
  /** Set by `withPolitician`, when the party is an elected office or its holder. */
  politician?: Politician;
  account: Account;
}

export const isBelowNational = (scope: Scope): boolean => scope === "local" || scope === "state";

export const isLikely = ({ confidence }: Guess<unknown>): boolean => confidence >= CONFIDENCE.likely;

export const scopeOf = ({ level }: Area): Scope =>
  level === "country" ? "national" : level === "state" ? "state" : "local";

/** Rounded down, so that a figure below the threshold is never shown as reaching it. */
const inHundredths = (chance: number) => Math.floor(Math.min(1, chance) * 100 + 1e-6) / 100;

export function toInferredContext({ country, location, scope, target }: Reading): InferredContext {
  const confidences = {
    location: inHundredths(location.confidence),
    scope: inHundredths(scope.confidence),
    target_type: inHundredths(target.confidence),
  };
  return {
    detected_location: location.value && displayName(location.value),
    detected_scope: scope.value,
    detected_target_type: target.value,
    confidence: Math.round(((confidences.location + confidences.scope + confidences.target_type) / 3) * 100) / 100,
    country_code: country,
    confidences,
    location_id: location.value?.id ?? null,
  };
}
