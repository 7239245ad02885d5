import { setImmediate as nextTurn } from "node:timers/promises";
import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { z } from "zod";
import { cleanContact, officialSchema } from "../../rosters/official";
import { readArchive } from "../../rosters/read-archive";
import type { Roster } from "../../rosters/roster";
import { SOURCES } from "./us-sources";

const PERSON_FILE = /\/data\/[a-z]{2}\/(?:executive|legislature|municipalities)\/[^/]+\.yml$/;
const ROLES = new Set(["governor", "mayor", "upper", "lower", "legislature"]);

const text = z.string().optional();

const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: text,
  party: z.array(z.object({ name: z.string(), end_date: text })).default([]),
  roles: z.array(
    z.object({ type: z.string(), jurisdiction: z.string(), district: text, start_date: text, end_date: text }),
  ),
  offices: z.array(z.object({ address: text, voice: text })).default([]),
  links: z.array(z.object({ url: z.string(), note: text })).default([]),
});

const stateOfficialSchema = officialSchema.extend({
  role: z.string(),
  state: z.string(),
  /** A mayor's town, as in "san_francisco". */
  place: text,
  district: text,
});
export type StateOfficial = z.infer<typeof stateOfficialSchema>;

/** One person's broken file does not cost the whole roster. */
function readPerson(yaml: string) {
  try {
    // The failsafe schema reads every value as text, so dates and district numbers are the same quoted or bare.
    return personSchema.parse(load(yaml, { schema: FAILSAFE_SCHEMA, maxAliases: 100 }));
  } catch {
    return undefined;
  }
}

function termsOf({ id, name, email, party, roles, offices, links }: z.infer<typeof personSchema>): StateOfficial[] {
  const contact = cleanContact({
    email,
    phone: offices.find(({ voice }) => voice)?.voice,
    url: (links.find(({ note }) => note === "webform") ?? links[0])?.url,
    address: offices.find(({ address }) => address)?.address,
  });
  return roles.flatMap(({ type, jurisdiction, district, start_date, end_date }) => {
    const [, state, place] = /\/(?:state|district|territory):([a-z]{2})(?:\/place:([^/]+))?/.exec(jurisdiction) ?? [];
    if (!state || !ROLES.has(type)) return [];
    const term = {
      start: start_date?.slice(0, 10),
      end: end_date?.slice(0, 10),
      role: type,
      state: state.toUpperCase(),
      place,
      district,
    };
    return [{ id, name, party: party.find((joined) => !joined.end_date)?.name, contact, ...term }];
  });
}

/** Governors and mayors are published only in the repository, so the whole of it is read. */
export const openStatesRoster: Roster<StateOfficial> = {
  id: "us-states",
  name: "US governors, state legislators and mayors",
  credit: "Open States",
  source: SOURCES.openStates,
  row: stateOfficialSchema,
  async parse(file) {
    const terms: StateOfficial[] = [];
    for (const yaml of await readArchive(file, PERSON_FILE)) {
      await nextTurn();
      const person = readPerson(yaml.toString());
      if (person) terms.push(...termsOf(person));
    }
    return terms;
  },
};
