import { stateOf } from "../places/area";
import type { Atlas } from "../places/atlas";
import { type Classifier, classify } from "./classifier";
import { featuresOf } from "./features";
import { gatherSigns, type Signs } from "./gather-signs";
import { type Home, inferGeography } from "./infer-geography";
import { inferScope } from "./infer-scope";
import { inferTarget } from "./infer-target";
import { isAddressed } from "./is-addressed";
import { CONFIDENCE, isBelowNational, type Reading } from "./reading";
import { topicOf } from "./topic-of";

/** Reads a complaint with no language model. */
export function readComplaint(atlas: Atlas, classifier: Classifier, complaint: string, home: Home): Reading {
  const signs = gatherSigns(atlas, classifier.kindOf, complaint);
  const prediction = classify(classifier.weights, featuresOf(signs, classifier.kindOf));
  const geography = inferGeography(atlas, signs, prediction, home);
  const target = inferTarget(signs, prediction, geography);
  const scope = inferScope({ signs, prediction, geography, target: target.value });
  const postalCode = signs.postalCode?.country === geography.country ? signs.postalCode : undefined;
  const awayFromHome = postalCode?.state !== undefined && postalCode.state !== stateOf(home.area)?.id;
  const atHome =
    geography.places.length === 0 && !postalCode && isBelowNational(scope.value) && home.country === geography.country;
  const [place = null, ...rivals] = (atHome ? home.namesakes : undefined) ?? geography.places;

  const organizations = signs.organizations.map(({ value }) => value);
  const { unlisted } = signs;
  // Without its capital, it could as well be a slip of the keyboard.
  if (unlisted && /^\p{Lu}/u.test(unlisted) && target.value === "corporate" && target.confidence > CONFIDENCE.open)
    organizations.push({ name: unlisted, kind: target.value, scope: scope.value, listed: false });

  const impliesPlace = (term: Signs["terms"][number]) =>
    term.value.office === "always" || (term.value.office === "addressed" && isAddressed(signs.tokens, term));

  function locationConfidence(): number {
    if (rivals.length > 0) return CONFIDENCE.open;
    if (geography.named) return CONFIDENCE.stated;
    if (place || postalCode) return CONFIDENCE.known;
    if (signs.terms.some(impliesPlace)) return CONFIDENCE.implied;
    if (!isBelowNational(scope.value) && scope.confidence > CONFIDENCE.open) return CONFIDENCE.implied;
    return signs.topics.length > 0 || scope.confidence > CONFIDENCE.open ? CONFIDENCE.open : CONFIDENCE.none;
  }

  const blamed = organizations.find(
    (known) => known.kind === target.value && (known.kind !== "government" || known.scope === scope.value),
  );
  const office =
    target.value === "government" ? signs.terms.find(({ value }) => value.scope === scope.value) : undefined;

  return {
    country: geography.country,
    location: { value: place, confidence: locationConfidence() },
    rivals,
    scope,
    target,
    home: home.area?.country === geography.country && !awayFromHome ? home.area : null,
    organizations,
    topics: signs.topics,
    postalCode,
    topic: topicOf(signs.topics[0]?.name),
    party:
      blamed?.name ??
      (office
        ? signs.tokens
            .slice(office.start, office.end)
            .map(({ raw }) => raw)
            .join(" ")
        : null),
  };
}
