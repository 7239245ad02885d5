import type { Office, TargetType } from "@/lib/protocol/civic";
import type { Topic } from "../topics";
import type { Body } from "./body";
import { office } from "./office";
import type { Party } from "./read-party";
import { HEADS, UNNAMED_HEADS } from "./heads";

interface Found {
  /** The body in the pack's tables that the complaint names. */
  named: Office | undefined;
  provider: Body | undefined;
  regulators: Body[];
}

/** One supplier serves each area, so "the water company" needs no name. A private clinic or school could be any. */
const MONOPOLIES: Topic[] = ["water", "energy", "transit"];
const WHY = "Answers for the problem";

/** A company or an institution comes first, and then those that oversee it. */
export function privateOffices(
  kind: Exclude<TargetType, "government">,
  topic: Topic,
  party: Party,
  { named, provider, regulators }: Found,
): Office[] {
  const overseers = regulators.map((body) => body.office);
  const local = provider && !provider.needsPlace ? [provider.office] : [];
  if (named) return [named, ...overseers];
  if (party.name) {
    // A school answers to its district, but one water company does not answer to another.
    const above = kind === "institutional" ? local : [];
    const title = party.known?.kind === "government" ? party.name : `${HEADS[kind]}, ${party.name}`;
    return [office("organization", title, WHY), ...above, ...overseers];
  }
  const head = office("organization", UNNAMED_HEADS[kind][topic] ?? UNNAMED_HEADS[kind].other, WHY);
  if (kind === "corporate") return [(MONOPOLIES.includes(topic) && local[0]) || head, ...overseers];
  return kind === "institutional" ? [...local, head, ...overseers] : [head, ...overseers];
}
