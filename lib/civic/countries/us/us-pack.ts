import type { CountryPack } from "../pack";
import { executiveRoster, legislatorsRoster } from "./congress-rosters";
import { openStatesRoster } from "./open-states-roster";
import { resolveOffices } from "./resolve-offices";
import { NAMES } from "./us-names";
import { PLACES } from "./us-places";
import { officeholders, TITLES } from "./us-politicians";
import { REMITS } from "./us-remits";
import { CONGRESS_GOV_KEY, SOURCES } from "./us-sources";
import { zipCodeAt } from "./zip-codes";
import { zipRoster } from "./zip-roster";

export const usPack: CountryPack = {
  country: "US",
  places: PLACES,
  postalCodeAt: zipCodeAt,
  names: NAMES,
  levels: ["city", "county", "state", "congressional_district", "federal"],
  stateLevelLabel: () => "Statewide policy",
  delivery: {
    channels: ["email", "phone", "url", "address"],
    districtFrom: { offline: "zip", live: "address_or_zip" },
  },
  rosters: [legislatorsRoster, executiveRoster, openStatesRoster, zipRoster],
  sources: Object.values(SOURCES),
  keys: [CONGRESS_GOV_KEY],
  resolveOffices,
  remits: REMITS,
  titles: TITLES,
  officeholders,
};
