import type { Office } from "@/lib/protocol/civic";
import { office } from "../../jurisdictions/office";
import type { Area } from "../../places/area";
import { findByArea } from "./bodies/by-area";
import { MAYORS } from "./bodies/transport";

export const PRIME_MINISTER = office("parliament", "Prime Minister", "Leads the UK government");

const FIRST_MINISTERS: Record<string, string> = {
  SCT: "First Minister of Scotland",
  WLS: "First Minister of Wales",
  NIR: "First Minister and deputy First Minister of Northern Ireland",
};

export function firstMinisterOf(nation: Area | undefined): Office | undefined {
  const title = FIRST_MINISTERS[nation?.code ?? ""];
  return title ? office("devolved", title, "Leads the devolved government") : undefined;
}

/** The mayor of London, or of a combined authority. */
export function mayorOf(areas: string[]): Office | undefined {
  const [title] = findByArea(MAYORS, areas) ?? [];
  return title ? office("council", title, "Leads the region on transport and development") : undefined;
}
