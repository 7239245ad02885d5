import type { Topic } from "../../topics";

export const GREATER_LONDON = "county:GB.ENG.GLA";

/** By the nation's code. England has none. */
export const DEVOLVED_MEMBERS: Record<string, string> = {
  SCT: "Your Members of the Scottish Parliament",
  WLS: "Your Members of the Senedd",
  NIR: "Your Members of the Legislative Assembly",
};

export const COUNTY_COUNCIL_TOPICS: Topic[] = [
  "roads",
  "streetlights",
  "traffic",
  "transit",
  "schools",
  "childcare",
  "social_care",
  "flooding",
  "consumer",
];
export const MAYORS_TOPICS: Topic[] = [
  "transit",
  "rail",
  "highways",
  "planning",
  "rent",
  "homelessness",
  "environment",
];

/** Westminster decides these for the whole country, so they are an MP's and no devolved member's. */
export const RESERVED_TOPICS: Topic[] = [
  "energy",
  "telecoms",
  "post",
  "banking",
  "insurance",
  "driver_services",
  "unemployment",
  "pensions",
  "veterans",
  "taxes",
  "immigration",
  "work",
  "media",
];
/** A council has no say in these. */
export const BEYOND_COUNCILS: Topic[] = [
  ...RESERVED_TOPICS,
  "health_services",
  "health_costs",
  "water",
  "rail",
  "highways",
  "justice",
  "student_debt",
  "universities",
  "emergency",
];
/** Northern Ireland's councils do less than Great Britain's. */
export const BEYOND_IRISH_COUNCILS: Topic[] = [
  ...BEYOND_COUNCILS,
  "roads",
  "streetlights",
  "traffic",
  "transit",
  "schools",
  "social_housing",
  "homelessness",
  "social_care",
  "flooding",
];

export const MINISTERS: Partial<Record<Topic, string>> = {
  rent: "Housing Secretary",
  housing_repairs: "Housing Secretary",
  social_housing: "Housing Secretary",
  local_taxes: "Housing Secretary",
  homelessness: "Housing Secretary",
  planning: "Housing Secretary",
  student_debt: "Education Secretary",
  universities: "Education Secretary",
  schools: "Education Secretary",
  childcare: "Education Secretary",
  health_costs: "Health Secretary",
  health_services: "Health Secretary",
  social_care: "Health Secretary",
  highways: "Transport Secretary",
  traffic: "Transport Secretary",
  rail: "Transport Secretary",
  roads: "Transport Secretary",
  transit: "Transport Secretary",
  air_travel: "Transport Secretary",
  policing: "Home Secretary",
  guns: "Home Secretary",
  immigration: "Home Secretary",
  justice: "Justice Secretary",
  work: "Business Secretary",
  consumer: "Business Secretary",
  energy: "Energy Secretary",
  environment: "Environment Secretary",
  water: "Environment Secretary",
  flooding: "Environment Secretary",
  waste: "Environment Secretary",
  animals: "Environment Secretary",
  taxes: "Chancellor of the Exchequer",
  benefits: "Work and Pensions Secretary",
  pensions: "Work and Pensions Secretary",
  unemployment: "Work and Pensions Secretary",
  banking: "Chancellor of the Exchequer",
  media: "Culture Secretary",
  veterans: "Defence Secretary",
};
