/** Where the rosters and the live look-ups come from. */
export interface CivicSources {
  legislatorsUrl: string;
  executiveUrl: string;
  openStatesUrl: string;
  zipDistrictsUrl: string;
  ukCouncilsUrl: string;
  /** The services are base URLs. */
  censusUrl: string;
  congressGovUrl: string;
  postcodesUrl: string;
  ukMembersUrl: string;
  nominatimUrl: string;
  /** Congress.gov is left out without one. */
  congressGovKey: string | undefined;
  /** For one live look-up. A roster download gets longer. */
  timeoutMs: number;
}

export const DEFAULT_CIVIC_SOURCES: CivicSources = {
  legislatorsUrl: "https://unitedstates.github.io/congress-legislators/legislators-current.json",
  executiveUrl: "https://unitedstates.github.io/congress-legislators/executive.json",
  openStatesUrl: "https://github.com/openstates/people/archive/refs/heads/main.tar.gz",
  zipDistrictsUrl: "https://raw.githubusercontent.com/OpenSourceActivismTech/us-zipcodes-congress/master/zccd.csv",
  ukCouncilsUrl:
    "https://pages.mysociety.org/uk_local_authority_names_and_codes/data/uk_la_past_current/latest/uk_local_authorities_current.csv",
  censusUrl: "https://geocoding.geo.census.gov/geocoder",
  congressGovUrl: "https://api.congress.gov/v3",
  postcodesUrl: "https://api.postcodes.io",
  ukMembersUrl: "https://members-api.parliament.uk/api",
  nominatimUrl: "https://nominatim.openstreetmap.org",
  congressGovKey: undefined,
  timeoutMs: 8000,
};
