import type { InferredContext, Scope, TargetType } from "@/lib/protocol/civic";
import type { PostalCode } from "../countries/pack";
import { type Area, displayName } from "../places/area";
import type { Topic } from "../topics";
import type { Organization } from "./find-organizations";
import type { KnownTopic } from "./topics";
import type { Politician } from "../jurisdictions/matter";

export const CONFIDENCE = {
  /** Named in the complaint, or answered. */
  stated: 1,
  /** Known from the writer's saved place, or from a place or body that the complaint names. */
  known: 0.9,
  implied: 0.8,
  likely: 0.7,
  open: 0.5,
  none: 0,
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
  /** Other places of the same name that could be meant. */
  rivals: Area[];
  scope: Guess<Scope>;
  target: Guess<TargetType>;
  /** The writer's own place, if it is in `country`. It decides who their representatives are. */
  home: Area | null;
  /** Those that are named, of any kind. */
  organizations: Organization[];
  topics: KnownTopic[];
  /** A ZIP code or postcode in the text. With one, the person has said where, though the town may be unknown. */
  postalCode?: PostalCode;
  topic: Topic;
  /** The party that is blamed or asked to act, as the complaint writes it: "Thames Water", "Abbott", "the mayor". */
  party: string | null;
  /** Set by `withPolitician`, when the party is an elected office or its holder. */
  politician?: Politician;
}

export const isBelowNational = (scope: Scope): boolean => scope === "local" || scope === "state";

export function toInferredContext({ country, location, scope, target }: Reading): InferredContext {
  const confidences = { location: location.confidence, scope: scope.confidence, target_type: target.confidence };
  return {
    detected_location: location.value && displayName(location.value),
    detected_scope: scope.value,
    detected_target_type: target.value,
    confidence: Math.round(((location.confidence + scope.confidence + target.confidence) / 3) * 100) / 100,
    country_code: country,
    confidences,
    location_id: location.value?.id ?? null,
  };
}
