import type { Office, TargetType } from "@/lib/protocol/civic";
import type { Reading } from "../inference/reading";
import { office } from "./office";

const ROLES: Record<TargetType, { named: string; unnamed?: string }> = {
  corporate: { named: "Chief executive", unnamed: "Chief executive of the company" },
  institutional: { named: "Head", unnamed: "Head of the institution" },
  other: { named: "Leadership", unnamed: "Board or leadership of the organisation" },
  government: { named: "Head" },
};
const MOST_NAMED = 3;

/** The roles at the head of the organisations that a complaint is aimed at. No roster says who holds them. */
export function organizationOffices({ target, scope, organizations, topics }: Reading): Office[] {
  const kind = target.value;
  const named = organizations.filter(
    (known) => known.kind === kind && (kind !== "government" || known.scope === scope.value),
  );
  const titles = [...new Set(named.map(({ name }) => `${ROLES[kind].named}, ${name}`))].slice(0, MOST_NAMED);
  const party = kind === "corporate" ? "company" : kind === "institutional" ? "institution" : undefined;
  const role = (party && topics.find((topic) => topic[party])?.[party]?.role) ?? ROLES[kind].unnamed;
  return (titles.length === 0 && role ? [role] : titles).map((title) => office("organization", title));
}
