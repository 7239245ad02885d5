import type { Office } from "@/lib/protocol/civic";
import type { Official } from "../rosters/official";
import { fold } from "../text/fold";

export interface Source {
  name: string;
  date: string;
}

/** An office by its title alone. The id comes from the title and `key`, which must tell two towns of one name apart. */
export const office = (level: string, title: string, why: string, key = ""): Office => ({
  id: fold(`${title} ${key}`).replace(/[ &]/g, "-").slice(0, 150),
  title,
  level,
  why,
  holder: null,
  party: null,
  contact: null,
  source: null,
  source_date: null,
});

export function heldBy(empty: Office, official: Official | undefined, source: Source | undefined): Office {
  if (!official || !source) return empty;
  const { name, party = null, contact } = official;
  return { ...empty, holder: name, party, contact, source: source.name, source_date: source.date };
}

export { NO_ROSTERS } from "@/lib/protocol/no-rosters";
