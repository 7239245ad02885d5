import type { Scope } from "@/lib/protocol/civic";
import type { Resolution } from "../civic";
import { isBelowNational, type Reading } from "../inference/reading";
import { stateOf } from "../places/area";
import { organizationOffices } from "./organization-offices";
import type { OfficeRequest } from "./resolver";
import { resolverFor } from "./resolvers";

type Surroundings = Pick<OfficeRequest, "address" | "today" | "atlas" | "rosters" | "live">;

/** The place whose offices are wanted. For a national matter that is where the writer lives, if it is known. */
function placeOf({ location: { value: area }, home, scope, country }: Reading) {
  const named = area?.country === country && area.level !== "country" ? area : null;
  if (!isBelowNational(scope.value)) return named ?? home;
  return named?.level === "state" && named === stateOf(home) ? home : named;
}

export async function findOffices(
  reading: Reading,
  scopes: Scope[],
  surroundings: Surroundings,
): Promise<Omit<Resolution, "inferred_context">> {
  const heads = organizationOffices(reading);
  const resolver = resolverFor(reading.country);
  const { channels, districtFrom } = resolver.getDeliveryCapabilities();
  if (reading.target.value !== "government")
    return { offices: heads, notices: [], offer_town: false, offer_address: null, channels, missing_rosters: [] };

  const missing = new Map<string, string>();
  const rosters: OfficeRequest["rosters"] = {
    async read(roster) {
      const copy = await surroundings.rosters.read(roster);
      if (!copy) missing.set(roster.id, roster.name);
      return copy;
    },
  };
  const { offices, notices, place, wantsAddress } = await resolver.resolveOffices({
    ...surroundings,
    rosters,
    scopes,
    place: placeOf(reading),
    topic: reading.topic,
    party: reading.party,
  });
  const levels = resolver.getJurisdictionLevels();
  const ordered = offices.toSorted((a, b) => levels.indexOf(a.level) - levels.indexOf(b.level));
  const lacksTown = !place || (scopes.includes("local") && place.level === "state");
  return {
    offices: [...new Map([...heads, ...ordered].map((found) => [found.id, found])).values()],
    notices: [...new Set(notices)],
    offer_town: offices.length > 0 && lacksTown && scopes.some(isBelowNational),
    offer_address: wantsAddress ? districtFrom[surroundings.live ? "live" : "offline"] : null,
    channels,
    missing_rosters: [...missing].map(([id, name]) => ({ id, name })),
  };
}
