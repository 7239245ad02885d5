import { isBelowNational, isLikely, type Reading } from "../inference/reading";
import { PARTY_LABELS } from "./party-labels";

export type Point = "location" | "scope" | "target_type";

/** What is both uncertain and would change who gets the message: at most two points. */
export function openPoints({ location, rivals, scope, target, topic }: Reading, threshold: number): Point[] {
  const unsure = (guess: { confidence: number }) => guess.confidence < threshold;
  // "Your landlord" is the same role in any town, and a national matter has the same offices everywhere.
  const couldBeGovernment = target.value === "government" || unsure(target);
  // Towns do not decide topics such as tuition, so ask for the level before the place.
  const levelComesFirst = PARTY_LABELS[topic]?.noTown && !isLikely(scope);
  const needsPlace = isBelowNational(scope.value) && couldBeGovernment && !levelComesFirst;
  // A place that may be wrong would bring the wrong regulator or the wrong member, whoever is blamed.
  const mayBeWrong = (location.value !== null || rivals.length > 0) && scope.value !== "international";

  // The place, with "Nationwide" on offer, settles the level too.
  if ((needsPlace || mayBeWrong) && unsure(location))
    return unsure(target) ? ["location", "target_type"] : ["location"];
  // The levels on offer include the company and the institution, so they settle the target too.
  if (couldBeGovernment && unsure(scope)) return ["scope"];
  return unsure(target) ? ["target_type"] : [];
}
