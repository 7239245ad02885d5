import { isBelowNational, type Reading } from "../inference/reading";

export type Point = "location" | "scope" | "target_type";

/** What is both uncertain and would change who gets the message: at most two points. */
export function openPoints({ location, rivals, scope, target, organizations }: Reading, threshold: number): Point[] {
  const unsure = (guess: { confidence: number }) => guess.confidence < threshold;
  // "Your landlord" is the same role in any town, and a national matter has the same offices everywhere.
  const couldBeGovernment = target.value === "government" || unsure(target);
  // "The hospital in Springfield" is known only by its town.
  const knownByTown = rivals.length > 0 && target.value === "institutional" && organizations.length === 0;
  const placeMatters = isBelowNational(scope.value) && (couldBeGovernment || knownByTown);

  // The place, with "Nationwide" on offer, settles the level too.
  if (placeMatters && unsure(location)) return unsure(target) ? ["location", "target_type"] : ["location"];
  // The levels on offer include the company and the institution, so they settle the target too.
  if (couldBeGovernment && unsure(scope)) return ["scope"];
  return unsure(target) ? ["target_type"] : [];
}
