import type { Scope } from "@/lib/protocol/civic";
import type { Area } from "../places/area";
import type { Body, FindBody, Remit } from "./body";

/** With no body at the level of a complaint, these levels are tried in turn: a town does not pay unemployment benefit. */
const LEVELS: Record<Scope, ("local" | "state" | "national")[]> = {
  local: ["local", "state", "national"],
  state: ["state", "national"],
  national: ["national"],
  international: [],
};

export const bodiesAt = (finders: FindBody[] | undefined, place: Area | null): Body[] =>
  finders?.flatMap((find) => find(place) ?? []) ?? [];

/** The public bodies that run or regulate a topic in a place. */
export function publicBodies(remit: Remit, scope: Scope, place: Area | null): Body[] {
  // One town's buses are its own agency's to run, even when the state is asked to act.
  const levels = scope === "state" && place?.level === "city" && remit.provider ? LEVELS.local : LEVELS[scope];
  return levels.map((level) => bodiesAt(remit[level], place)).find((bodies) => bodies.length > 0) ?? [];
}

/** Those that oversee a company or an institution. One that can be named comes before a mere role. */
export function regulators(remit: Remit, place: Area | null): Body[] {
  const bodies = remit.regulators ? bodiesAt(remit.regulators, place) : publicBodies(remit, "local", place);
  return bodies.toSorted((a, b) => Number(a.needsPlace ?? false) - Number(b.needsPlace ?? false));
}
