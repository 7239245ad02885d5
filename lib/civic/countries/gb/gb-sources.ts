import type { Source } from "../../sources";

export const SOURCES = {
  ukCouncils: {
    setting: "CIVIC_UK_COUNCILS_URL",
    url: "https://pages.mysociety.org/uk_local_authority_names_and_codes/data/uk_la_past_current/latest/uk_local_authorities_current.csv",
  },
  postcodes: { setting: "CIVIC_POSTCODES_URL", url: "https://api.postcodes.io" },
  ukMembers: { setting: "CIVIC_UK_MEMBERS_URL", url: "https://members-api.parliament.uk/api" },
} satisfies Record<string, Source>;
