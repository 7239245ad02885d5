import type { Office } from "@/lib/protocol/civic";
import { attempt } from "../../lookups/live";
import { type Area, stateOf } from "../../places/area";
import { isCurrent } from "../../rosters/official";
import type { RosterCopy } from "../../rosters/roster";
import { heldBy, NO_ROSTERS, office } from "../../jurisdictions/office";
import type { OfficeRequest } from "../../jurisdictions/resolver";
import { currentMembers } from "./congress-gov";
import { executiveRoster, type FederalOfficial, legislatorsRoster } from "./congress-rosters";
import type { Whereabouts } from "./locate-address";
import { AT_LARGE_STATES, DELEGATE_STATES, DEPARTMENT_HEADS } from "./us-facts";
import { CONGRESS_GOV_KEY } from "./us-sources";

type Members = RosterCopy<FederalOfficial> | null;

const OUT_OF_DATE = "Some terms in the roster have ended. Download the rosters again to see the present holders.";

/** Congress.gov says who sits today, and the roster how to reach them. */
async function membersFor({ rosters, live, today }: OfficeRequest, state: string, notices: string[]): Promise<Members> {
  const roster = await rosters.read(legislatorsRoster);
  const listed = roster?.rows.filter((member) => member.state === state) ?? [];
  const key = live?.sources.settings[CONGRESS_GOV_KEY];
  const fresh =
    live && key ? await attempt(live, "Congress.gov", notices, () => currentMembers(live, key, state)) : undefined;
  if (fresh) {
    const known = (member: FederalOfficial) => listed.find(({ id, type }) => id === member.id && type === member.type);
    const rows = fresh.rows.map((member) => ({
      ...member,
      name: known(member)?.name ?? member.name,
      contact: known(member)?.contact ?? null,
    }));
    return {
      rows,
      source: roster ? { ...fresh.source, name: `${fresh.source.name}; ${roster.source.name}` } : fresh.source,
    };
  }
  const rows = listed.filter((member) => isCurrent(member, today));
  if (!roster) notices.push(NO_ROSTERS);
  else if (rows.length < listed.length) notices.push(OUT_OF_DATE);
  return roster && { ...roster, rows };
}

const LAWMAKER = "Votes on federal laws and takes up cases with agencies";

export const PRESIDENT = office(
  "federal",
  "President of the United States",
  "Directs the federal agencies and signs laws",
);

export const senatorsOf = (state: Area): Office => office("federal", `US Senators for ${state.name}`, LAWMAKER);

export const senator = (state: Area, member: FederalOfficial | undefined, members: Members): Office =>
  heldBy(office("federal", `US Senator for ${state.name}`, LAWMAKER, member?.id), member, members?.source);

function senators(state: Area, members: Members): Office[] {
  if (DELEGATE_STATES.has(state.code ?? "")) return [];
  const [first, second] = members?.rows.filter(({ type }) => type === "sen") ?? [];
  return first ? [first, second].map((member) => senator(state, member, members)) : [senatorsOf(state)];
}

export function representative({ state, district }: Whereabouts["seats"][number], members: Members): Office {
  const title = DELEGATE_STATES.has(state)
    ? `${state === "PR" ? "Resident Commissioner" : "Delegate"} to the US House for ${state}`
    : `US Representative for ${state}${district === 0 ? " (at large)" : `-${district}`}`;
  const member = members?.rows.find((row) => row.type === "rep" && row.district === district);
  return heldBy(office("congressional_district", title, LAWMAKER), member, members?.source);
}

/** A state with one seat needs no address. */
export function knownSeats({ seats, place }: Whereabouts): Whereabouts["seats"] {
  const state = stateOf(place)?.code ?? "";
  return seats.length === 0 && (AT_LARGE_STATES.has(state) || DELEGATE_STATES.has(state))
    ? [{ state, district: 0 }]
    : seats;
}

export async function federalOffices(request: OfficeRequest, where: Whereabouts, notices: string[]): Promise<Office[]> {
  const { rosters, atlas, today, topic, scopes } = request;
  const seats = knownSeats(where);
  const codes = new Set([stateOf(where.place)?.code, ...seats.map(({ state }) => state)]);
  const states = [...codes].flatMap((code) => atlas.gazetteer.byId(`state:US.${code}`) ?? []);

  const offices = seats.length === 0 ? [office("congressional_district", "Your US representative", LAWMAKER)] : [];
  if (states.length === 0) offices.push(office("federal", "Your US senators", LAWMAKER));
  for (const state of states) {
    const members = await membersFor(request, state.code ?? "", notices);
    offices.push(
      ...seats.filter((seat) => seat.state === state.code).map((seat) => representative(seat, members)),
      ...senators(state, members),
    );
  }

  const head = scopes.includes("international") ? "Secretary of State" : DEPARTMENT_HEADS[topic];
  if (head) offices.push(office("federal", head, "Leads federal policy on this"));
  const presidents = await rosters.read(executiveRoster);
  if (!presidents && !offices.some(({ holder }) => holder)) notices.push(NO_ROSTERS);
  const president = presidents?.rows.find((term) => isCurrent(term, today));
  return [...offices, heldBy(PRESIDENT, president, presidents?.source)];
}
