import { attempt } from "../../lookups/live";
import { type Area, stateOf } from "../../places/area";
import { fold } from "../../text/fold";
import type { OfficeRequest } from "../../jurisdictions/resolver";
import { type CensusMatch, geocode } from "./census";
import { congressOn, MAPPED_CONGRESS, REDRAWN_STATES } from "./us-facts";
import { seatsOfZip, zipRoster } from "./zip-roster";

export interface Whereabouts {
  place: Area | null;
  /** The congressional districts that the person may be in. Never guessed from a town. */
  seats: { state: string; district: number }[];
  upper?: string;
  lower?: string;
}

/** A house number can have five digits too, so a ZIP code is taken only from the end. */
const zipOf = (address: string) => /(?:^|[\s,])(\d{5})(?:-?\d{4})?(?:,? ?(?:USA?|United States))?$/i.exec(address)?.[1];
const hasStreet = (address: string) =>
  /^\d[\w-]{0,9} +\w/.test(address) && /[a-z]{2}/i.test(address) && !/^\d{5},? USA?$/i.test(address);

function areaOf({ atlas: { gazetteer } }: OfficeRequest, match: CensusMatch): Area | null {
  const state = gazetteer.byId(`state:US.${match.state}`);
  const county = gazetteer.byId(`county:US.${match.state}.${match.county}`);
  const city = gazetteer.names
    .get(fold(match.city ?? ""))
    .find((area) => area.level === "city" && area.state === state);
  return city ?? county ?? state ?? null;
}

async function byStreet(request: OfficeRequest, address: string, notices: string[]): Promise<Whereabouts | undefined> {
  const { live, today } = request;
  if (!live || !hasStreet(address)) return undefined;
  const match = await attempt(live, "The Census geocoder", notices, () => geocode(live, address, congressOn(today)));
  if (match === null)
    notices.push("The Census geocoder did not find that address. Check the house number, street and town.");
  if (!match) return undefined;
  const { state, district, upper, lower } = match;
  if (district === undefined) notices.push("The Census geocoder has no map for the sitting Congress at that address.");
  return { place: areaOf(request, match), seats: district === undefined ? [] : [{ state, district }], upper, lower };
}

async function byZip(
  { rosters, today, atlas, place, live }: OfficeRequest,
  address: string,
  notices: string[],
): Promise<Whereabouts | undefined> {
  const zip = zipOf(address);
  const note = (notice: string) => void notices.push(notice);
  if (!zip) {
    if (live && hasStreet(address)) return undefined;
    return note(
      live
        ? "Give a street address or a ZIP code to find your district."
        : "Live look-ups are off, so only a ZIP code can find your district.",
    );
  }
  const roster = await rosters.read(zipRoster);
  if (!roster) return note("To find a district by ZIP code, download the rosters in Settings.");
  const all = seatsOfZip(roster.rows, zip);
  if (all.length === 0)
    return note(`ZIP code ${zip} is not in the list of districts. Use the one where you live, not a PO box.`);

  const inState = all.filter(({ state }) => state === stateOf(place)?.code);
  const seats = inState.length > 0 ? inState : all;
  const [state, otherState] = new Set(seats.map((seat) => seat.state));
  const area = otherState ? null : (atlas.gazetteer.byId(`state:US.${state}`) ?? null);
  const congress = congressOn(today);
  if (
    congress > MAPPED_CONGRESS + 1 ||
    (congress > MAPPED_CONGRESS && seats.some((seat) => REDRAWN_STATES.has(seat.state)))
  ) {
    note(
      "The list of ZIP codes is older than the present districts there. A street address, with live look-ups on, will find yours.",
    );
    return { place: area, seats: [] };
  }
  if (seats.length > 1)
    note(
      `ZIP code ${zip} lies in ${seats.length} districts, and all are listed. A street address, with live look-ups on, will find yours.`,
    );
  return { place: area, seats };
}

/** Where the person is, from their address if they gave one. */
export async function locateAddress(request: OfficeRequest, notices: string[]): Promise<Whereabouts> {
  const { address, place, scopes } = request;
  if (!address) return { place, seats: [] };
  const street = await byStreet(request, address, notices);
  const byAddress = street?.seats.length
    ? street
    : zipOf(address) || !street
      ? await byZip(request, address, notices)
      : undefined;
  const found = byAddress && street ? { ...byAddress, place: street.place } : (byAddress ?? street);
  if (!found) return { place, seats: [] };

  const sameState = stateOf(found.place) === stateOf(place);
  const national = scopes.every((scope) => scope === "national" || scope === "international");
  if (!place || (sameState && place.level === "state") || (national && !sameState)) return found;
  if (sameState) return { ...found, place };
  notices.push(`That address is not in ${stateOf(place)?.name ?? place.name}, so it was not used.`);
  return { place, seats: [] };
}
