import type { CountryPack } from "../pack";
import { WATER_FIRMS } from "./bodies/water";
import { councilsRoster } from "./councils-roster";
import { NAMES } from "./gb-names";
import { PLACES } from "./gb-places";
import { officeholders, TITLES } from "./gb-politicians";
import { REMITS } from "./gb-remits";
import { SOURCES } from "./gb-sources";
import { postcodeAt } from "./postcode-at";
import { resolveOffices } from "./resolve-offices";

export const gbPack: CountryPack = {
  country: "GB",
  places: PLACES,
  postalCodeAt: postcodeAt,
  names: NAMES,
  currencySign: "£",
  levels: ["council", "devolved", "constituency", "parliament"],
  stateLevelLabel(nation) {
    if (!nation) return "Scotland, Wales or Northern Ireland";
    return nation.code === "ENG" ? null : `Policy in ${nation.name}`;
  },
  delivery: { channels: ["email", "phone", "url", "address"], districtFrom: { offline: null, live: "postcode" } },
  rosters: [councilsRoster],
  sources: Object.values(SOURCES),
  resolveOffices,
  remits: REMITS,
  companies: WATER_FIRMS.map(([firm]) => firm),
  titles: TITLES,
  officeholders,
};
