import type { CountryPack } from "../pack";
import { NAMES } from "./ca-names";
import { PLACES } from "./ca-places";
import { officeholders, TITLES } from "./ca-politicians";
import { REMITS } from "./ca-remits";
import { postalCodeAt } from "./postal-codes";
import { isTerritory, resolveOffices } from "./resolve-offices";

export const caPack: CountryPack = {
  country: "CA",
  places: PLACES,
  postalCodeAt,
  names: NAMES,
  levels: ["municipal", "provincial", "federal"],
  stateLevelLabel: (province) => (isTerritory(province) ? "Territorial policy" : "Provincial policy"),
  delivery: { channels: ["url"], districtFrom: { offline: null, live: null } },
  rosters: [],
  sources: [],
  resolveOffices,
  remits: REMITS,
  titles: TITLES,
  officeholders,
};
