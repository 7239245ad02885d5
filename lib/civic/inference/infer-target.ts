import type { TargetType } from "@/lib/protocol/civic";
import type { Prediction } from "./classifier";
import type { Signs } from "./gather-signs";
import type { Geography } from "./infer-geography";
import { isAddressed } from "./is-addressed";
import { isClear, isOpenMatter, isVague } from "./is-clear";
import { likeliest } from "./likeliest";
import { CONFIDENCE, type Guess } from "./reading";

/** How sure the classifier must be that several parties could be meant. A place or a town's service points at its government. */
const SEVERAL = { anywhere: 0.45, namedPlace: 0.8 };
const PLAUSIBLE = 0.25;

export function inferTarget(signs: Signs, prediction: Prediction, geography: Geography): Guess<TargetType> {
  const { tokens, terms, organizations, parties, topics, unlisted, frame } = signs;
  const hasPlace = geography.named || geography.places.length > 0 || signs.postalCode !== undefined;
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
    // In "the Starbucks queue blocks the road" the company may be only part of the scene.
    const incidental = !hasPlace && isVague(prediction);
    return { value: party.value.kind, confidence: incidental ? CONFIDENCE.open : CONFIDENCE.stated };
  }

  if (geography.foreign || (governs.length > 0 && prediction.target.government > PLAUSIBLE)) {
    return { value: "government", confidence: CONFIDENCE.stated };
  }
  if (frame === "law" && parties.length === 0) return { value: "government", confidence: CONFIDENCE.likely };
  if (frame === "venues" && hasPlace && !terms.some(({ value }) => value.lawmaking))
    return { value: "government", confidence: CONFIDENCE.open };
  const best = likeliest(prediction.target);
  // A guess at a business or an institution is worth little unless the complaint points at one.
  const pointedAt = best === "government" || parties.includes(best) || unlisted !== undefined;
  // "Our school" and "the hospital", with no town, are as often a complaint about those who fund them.
  const shared =
    best === "institutional" && !hasPlace && unlisted === undefined && !tokens.some(({ key }) => key === "my");
  const doubtful = best !== "government" && !hasPlace && isVague(prediction);
  if ((shared || doubtful) && pointedAt) return { value: best, confidence: CONFIDENCE.open };
  if (best === "government" && frame === "own case" && !hasPlace && isOpenMatter(signs))
    return { value: best, confidence: CONFIDENCE.open };
  if (!hasPlace && pointedAt && isClear(signs, prediction)) return { value: best, confidence: CONFIDENCE.likely };

  const placed = hasPlace || topics[0]?.level === "local";
  const several = prediction.targets.several > (placed ? SEVERAL.namedPlace : SEVERAL.anywhere);
  if (!several && (pointedAt || (hasPlace && best === "institutional")))
    return { value: best, confidence: CONFIDENCE.likely };
  if (hasPlace && !several) return { value: "government", confidence: CONFIDENCE.likely };
  // Of several parties, a government is the one that can act on all the others.
  const value = prediction.target.government > PLAUSIBLE ? "government" : best;
  return { value, confidence: CONFIDENCE.open };
}
