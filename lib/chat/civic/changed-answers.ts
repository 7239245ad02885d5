import type { Civic } from "@/lib/civic/civic";
import { NATIONWIDE, scopeSchema, type Place, type Scope } from "@/lib/protocol/civic";
import type { CivicAnswers, CivicDraft } from "@/lib/protocol/civic-draft";

const LEVEL_OF: Record<Place["level"], Scope> = { city: "local", county: "local", state: "state", country: "national" };

/** Answers that are no level, such as "institution", rank below every level. */
const rank = (scope: string) => scopeSchema.options.findIndex((each) => each === scope);

async function levelOf(civic: Civic, location: string): Promise<Scope> {
  if (location.trim().toLowerCase() === NATIONWIDE) return "national";
  return LEVEL_OF[(await civic.findPlace(location))?.level ?? "city"];
}

/** A result's answers after a change. Where the place and the level cannot both hold, the newer choice stands. */
export async function changedAnswers(
  civic: Civic,
  { answers: before, inferred_context }: CivicDraft,
  change: CivicAnswers,
): Promise<CivicAnswers> {
  const { location = before.location, scope = before.scope, target_type = before.target_type } = change;
  const answers = { location, scope, target_type };
  if (!location || !scope || (change.location === undefined) === (change.scope === undefined)) return answers;

  const level = await levelOf(civic, location);
  if (level === "local" || rank(scope) >= rank(level)) return answers;
  if (change.scope) return location.trim().toLowerCase() === NATIONWIDE ? { scope, target_type } : answers;
  // The earlier answer may have said who is to act as well, and that still holds.
  return { location, target_type: target_type ?? inferred_context.detected_target_type };
}
