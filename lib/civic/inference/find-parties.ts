import type { TargetType } from "@/lib/protocol/civic";
import { listOf, PhraseTable } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import { wordSet } from "../text/word-set";

const PARTIES: [TargetType, string][] = [
  [
    "corporate",
    `landlord, landlady, property manager, management company, letting agent, apartment complex, boss, employer,
    manager, supervisor, company, job, store, shop, restaurant, bank, insurer, insurance, airline, carrier, provider, isp,
    gym, dealership, factory, app, ceo, owner, contractor, daycare, nursery, care home, nursing home, pharmacy, utility`,
  ],
  [
    "institutional",
    `university, college, uni, campus, dean, professor, school, school board, school district, principal,
    headteacher, superintendent, teacher, hospital, clinic, surgery, trust, museum`,
  ],
  [
    "other",
    `hoa, homeowners association, association, condo board, co op, union, church, mosque, synagogue, temple, club,
    league, charity, nonprofit, pta, committee, society, food bank`,
  ],
];

const PARTY_TABLE = new PhraseTable(
  PARTIES.flatMap(([kind, nouns]) => listOf(nouns).map((noun): [string, TargetType] => [noun, kind])),
);

const POINTERS = wordSet("my our the this");
/** Room for two words between, as in "my son's new school". */
const REACH = 3;

/** The kinds of the parties that are pointed at but not named: "my landlord" is one, and "landlords" is none. */
export function findParties(tokens: Token[]): TargetType[] {
  const pointedAt = PARTY_TABLE.scan(tokens).filter(({ start }) =>
    tokens.slice(Math.max(0, start - REACH), start).some(({ key }) => POINTERS.has(key)),
  );
  return [...new Set(pointedAt.map(({ value }) => value))];
}
