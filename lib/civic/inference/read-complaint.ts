import type { Atlas } from "../places/atlas";
import { classify, type Weights } from "./classifier";
import { featuresOf } from "./features";
import { gatherSigns } from "./gather-signs";
import { type Home, inferGeography } from "./infer-geography";
import { inferScope } from "./infer-scope";
import { inferTarget } from "./infer-target";
import { CONFIDENCE, isBelowNational, type Reading } from "./reading";

/** Reads a complaint with no language model. */
export function readComplaint(atlas: Atlas, weights: Weights, complaint: string, home: Home): Reading {
  const signs = gatherSigns(atlas, complaint);
  const prediction = classify(weights, featuresOf(signs));
  const geography = inferGeography(atlas, signs, prediction, home);
  const target = inferTarget(signs, prediction, geography);
  const scope = inferScope({ signs, prediction, geography, target: target.value });
  const atHome = geography.places.length === 0 && isBelowNational(scope.value) && home.country === geography.country;
  const [place = null, ...rivals] = (atHome ? home.namesakes : undefined) ?? geography.places;

  function locationConfidence(): number {
    if (rivals.length > 0) return CONFIDENCE.open;
    if (geography.named) return CONFIDENCE.stated;
    if (place) return CONFIDENCE.known;
    if (signs.terms.some(({ value }) => value.office)) return CONFIDENCE.implied;
    if (!isBelowNational(scope.value) && scope.confidence > CONFIDENCE.open) return CONFIDENCE.implied;
    return signs.topics.length > 0 || scope.confidence > CONFIDENCE.open ? CONFIDENCE.open : CONFIDENCE.none;
  }

  return {
    country: geography.country,
    location: { value: place, confidence: locationConfidence() },
    rivals,
    scope,
    target,
    home: home.area?.country === geography.country ? home.area : null,
    organizations: signs.organizations.map(({ value }) => value),
    topics: signs.topics,
    aboutCounty: signs.terms.some(({ value }) => value.county),
  };
}
