import type { Office } from "@/lib/protocol/civic";
import { type Area, stateOf } from "../../places/area";
import { isCurrent } from "../../rosters/official";
import type { RosterCopy } from "../../rosters/roster";
import { fold } from "../../text/fold";
import { heldBy, office } from "../../jurisdictions/office";
import type { OfficeRequest } from "../../jurisdictions/resolver";
import type { Whereabouts } from "./locate-address";
import type { StateOfficial } from "./open-states-roster";
import { inDistrict } from "./same-district";
import { cityOf, COUNCIL_NAMES, COUNTY_TOPICS } from "./us-facts";

interface StateRoster {
  copy: RosterCopy<StateOfficial> | null;
  today: string;
  notices: string[];
}

const WHY = {
  mayor: "Leads the city's government",
  council: "Sets the city's rules and budget",
  county: "Sets the county's rules and budget",
  sheriff: "Polices the county and runs its jail",
  governor: "Directs the state's agencies",
  legislator: "Votes on state laws and takes up cases with agencies",
};

export const mayorOf = (city: Area): Office => office("city", `Mayor of ${city.name}`, WHY.mayor, city.id);
export const governorOf = (state: Area): Office => office("state", `Governor of ${state.name}`, WHY.governor);

const townKey = (name: string) =>
  fold(name)
    .replace(/^saint /, "st ")
    .replace(/(?<=^new york) city$/, "");

/** The dates are unreliable and former holders stay listed. So the term that ends last is taken, if it has not ended. */
function withExecutive(
  empty: Office,
  { copy, today, notices }: StateRoster,
  holds: (term: StateOfficial) => boolean,
): Office {
  const terms = copy?.rows.filter((term) => holds(term) && (term.start ?? "") <= today) ?? [];
  const last = terms.toSorted((a, b) => (a.end ?? "9999").localeCompare(b.end ?? "9999")).at(-1);
  if (!last || isCurrent(last, today)) return heldBy(empty, last, copy?.source);
  notices.push(`The roster's last term for ${empty.title} has ended, so no holder is shown.`);
  return empty;
}

function cityOffices(city: Area, roster: StateRoster): Office[] {
  const state = city.state?.code;
  const isMayor = (term: StateOfficial) =>
    term.role === "mayor" &&
    term.state === state &&
    (state === "DC" || townKey(term.place ?? "") === townKey(city.name));
  const council = COUNCIL_NAMES.get(city.id) ?? `${city.name.replace(/ City$/, "")} City Council`;
  return [withExecutive(mayorOf(city), roster, isMayor), office("city", council, WHY.council, city.id)];
}

export function localOffices({ topic, party }: OfficeRequest, place: Area | null, roster: StateRoster): Office[] {
  const aboutCounty = /\b(?:county|sheriff|district attorney)\b/.test(fold(party ?? ""));
  const city = cityOf(place);
  const county = place?.level === "county" ? place : place?.county;
  const offices: Office[] = [];
  if (city) offices.push(...cityOffices(city, roster));
  else if (place?.level !== "county" && !aboutCounty)
    offices.push(office("city", "Your mayor", WHY.mayor), office("city", "Your city council", WHY.council));

  const countyMatters = aboutCounty || !city || COUNTY_TOPICS.includes(topic);
  if (county && countyMatters && !(city && COUNCIL_NAMES.has(city.id))) {
    offices.push(office("county", `Governing board of ${county.name}`, WHY.county, county.id));
    if (topic === "policing") offices.push(office("county", `Sheriff of ${county.name}`, WHY.sheriff, county.id));
  } else if (aboutCounty && !city)
    offices.push(
      topic === "policing"
        ? office("county", "Your county sheriff", WHY.sheriff)
        : office("county", "Your county board", WHY.county),
    );
  return offices;
}

/** Some districts have several members. */
function legislators(
  state: Area,
  roles: string[],
  district: string,
  title: string,
  { copy, today }: StateRoster,
): Office[] {
  const sitting = copy?.rows.filter(
    (term) => term.state === state.code && roles.includes(term.role) && isCurrent(term, today),
  );
  const members = inDistrict(sitting ?? [], district);
  const seat = `${title}, ${state.name} district ${district}`;
  if (members.length === 0) return [office("state", seat, WHY.legislator)];
  return members.map((member) =>
    heldBy(office("state", seat, WHY.legislator, members.length > 1 ? member.id : ""), member, copy?.source),
  );
}

export function stateOffices(
  { atlas }: OfficeRequest,
  { place, upper, lower }: Whereabouts,
  roster: StateRoster,
): Office[] {
  const state = stateOf(place);
  if (!state)
    return [office("state", "Your governor", WHY.governor), office("state", "Your state legislators", WHY.legislator)];
  const capital = state.code === "DC" ? atlas.gazetteer.names.get("washington dc")[0] : undefined;
  if (capital) return cityOffices(capital, roster);

  const isGovernor = (term: StateOfficial) => term.role === "governor" && term.state === state.code;
  const members = [
    ...(upper ? legislators(state, ["upper", "legislature"], upper, "State Senator", roster) : []),
    ...(lower ? legislators(state, ["lower"], lower, "State Representative", roster) : []),
  ];
  return [
    withExecutive(governorOf(state), roster, isGovernor),
    ...(members.length > 0 ? members : [office("state", `Your state legislators in ${state.name}`, WHY.legislator)]),
  ];
}
