import type { TargetType } from "@/lib/protocol/civic";
import type { Prediction } from "./classifier";
import type { Signs } from "./gather-signs";
import type { Geography } from "./infer-geography";
import { isAddressed } from "./is-addressed";
import { isClear } from "./is-clear";
import { likeliest } from "./likeliest";
import { CONFIDENCE, type Guess } from "./reading";

/** How sure the classifier must be that several parties could be meant. A place or a town's service points at its government. */
const SEVERAL = { anywhere: 0.45, namedPlace: 0.8 };
const PLAUSIBLE = 0.25;

export function inferTarget(signs: Signs, prediction: Prediction, geography: Geography): Guess<TargetType> {
  const { tokens, terms, organizations, parties, topics } = signs;
  const party = organizations.find(({ value }) => value.kind !== "government");
  const governs = [
    ...terms.filter(({ value }) => value.scope),
    ...organizations.filter(({ value }) => value.kind === "government"),
  ];

  if (governs.some((name) => isAddressed(tokens, name))) return { value: "government", confidence: CONFIDENCE.stated };
  if (party && isAddressed(tokens, party)) return { value: party.value.kind, confidence: CONFIDENCE.stated };
  if (party) {
    // "Congress should break up Amazon" and "ban TikTok" name a company, but ask a government to act.
    const asksGovernment = governs.length > 0 || terms.some(({ value }) => value.lawmaking);
    const { government, [party.value.kind]: named } = prediction.target;
    if (government > named * (asksGovernment ? 0.6 : 10)) {
      return { value: "government", confidence: governs.length > 0 ? CONFIDENCE.stated : CONFIDENCE.likely };
    }
    return { value: party.value.kind, confidence: CONFIDENCE.stated };
  }

  if (geography.foreign || (governs.length > 0 && prediction.target.government > PLAUSIBLE)) {
    return { value: "government", confidence: CONFIDENCE.stated };
  }
  const placed = geography.named || geography.places.length > 0 || topics[0]?.level === "local";
  const several = prediction.targets.several > (placed ? SEVERAL.namedPlace : SEVERAL.anywhere);
  // A guess at a business or an institution is worth little unless the complaint points at one.
  const best = likeliest(prediction.target);
  if (parties.includes(best) || (best === "government" && (!several || isClear(signs, prediction))))
    return { value: best, confidence: CONFIDENCE.likely };
  if (geography.named && !several) return { value: "government", confidence: CONFIDENCE.likely };
  // Of several parties, a government is the one that can act on all the others.
  const value = prediction.target.government > PLAUSIBLE ? "government" : best;
  return { value, confidence: CONFIDENCE.open };
}
