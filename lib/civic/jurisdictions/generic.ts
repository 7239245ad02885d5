import { countryInSentence } from "../places/area";
import { loadGazetteer } from "../places/load-gazetteer";
import { searchAreas } from "../places/search-areas";
import type { Resolver } from "./resolver";

/** Any country: its places, and no offices. A country's own resolver starts from this one. */
export const genericResolver = (country: string): Resolver => ({
  country_code: country,
  rosters: [],
  searchLocations: async (query) => searchAreas(await loadGazetteer(), { ...query, country }),
  getJurisdictionLevels: () => ["city", "region", "country"],
  getDeliveryCapabilities: () => ({ channels: [], districtFrom: { offline: null, live: null } }),
  resolveOffices: ({ place }) => {
    const notice = `Askback has no list of offices for ${countryInSentence(country)}. Copy the message and address it yourself.`;
    return Promise.resolve({ offices: [], notices: [notice], place, wantsAddress: false });
  },
});
