import { packOf } from "../countries/packs";
import { countryInSentence } from "../places/area";
import { loadGazetteer } from "../places/load-gazetteer";
import { searchAreas } from "../places/search-areas";
import type { DeliveryCapabilities, Resolver } from "./resolver";

const NO_DELIVERY: DeliveryCapabilities = { channels: [], districtFrom: { offline: null, live: null } };

/** A country with no pack has its places, and no offices. */
export function resolverFor(country: string): Resolver {
  const pack = packOf(country);
  const notice = `Askback has no list of offices for ${countryInSentence(country)}. Copy the message and address it yourself.`;
  return {
    country_code: country,
    searchLocations: async (query) => searchAreas(await loadGazetteer(), { ...query, country }),
    getJurisdictionLevels: () => pack?.levels ?? ["city", "region", "country"],
    getDeliveryCapabilities: () => pack?.delivery ?? NO_DELIVERY,
    resolveOffices: async (request) =>
      pack?.resolveOffices(request) ?? { offices: [], notices: [notice], place: request.place, wantsAddress: false },
  };
}
