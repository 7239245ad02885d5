import type { Source } from "../../sources";

const CONGRESS_FILES = "https://unitedstates.github.io/congress-legislators";

export const SOURCES = {
  legislators: { setting: "CIVIC_LEGISLATORS_URL", url: `${CONGRESS_FILES}/legislators-current.json` },
  executive: { setting: "CIVIC_EXECUTIVE_URL", url: `${CONGRESS_FILES}/executive.json` },
  openStates: {
    setting: "CIVIC_OPEN_STATES_URL",
    url: "https://github.com/openstates/people/archive/refs/heads/main.tar.gz",
  },
  zipDistricts: {
    setting: "CIVIC_ZIP_DISTRICTS_URL",
    url: "https://raw.githubusercontent.com/OpenSourceActivismTech/us-zipcodes-congress/master/zccd.csv",
  },
  census: { setting: "CIVIC_CENSUS_URL", url: "https://geocoding.geo.census.gov/geocoder" },
  congressGov: { setting: "CIVIC_CONGRESS_GOV_URL", url: "https://api.congress.gov/v3" },
} satisfies Record<string, Source>;

/** Congress.gov is left out while this is unset. */
export const CONGRESS_GOV_KEY = "CONGRESS_GOV_API_KEY";
