import type { TopicName } from "../../inference/topics";

export const GREATER_LONDON = "county:GB.ENG.GLA";

/** The head and the members of each devolved government. England has none. */
export const DEVOLVED_OFFICES = new Map([
  ["Scotland", ["First Minister of Scotland", "Your Members of the Scottish Parliament"]],
  ["Wales", ["First Minister of Wales", "Your Members of the Senedd"]],
  [
    "Northern Ireland",
    ["First Minister and deputy First Minister of Northern Ireland", "Your Members of the Legislative Assembly"],
  ],
]);

export const COUNTY_COUNCIL_TOPICS: TopicName[] = ["roads", "schools", "public transport", "childcare", "healthcare"];

export const MINISTERS: Partial<Record<TopicName, string>> = {
  housing: "Housing Secretary",
  homelessness: "Housing Secretary",
  planning: "Housing Secretary",
  "student debt": "Education Secretary",
  "higher education": "Education Secretary",
  schools: "Education Secretary",
  childcare: "Education Secretary",
  healthcare: "Health Secretary",
  hospitals: "Health Secretary",
  roads: "Transport Secretary",
  "public transport": "Transport Secretary",
  "air travel": "Transport Secretary",
  policing: "Home Secretary",
  guns: "Home Secretary",
  immigration: "Home Secretary",
  justice: "Justice Secretary",
  work: "Business Secretary",
  "consumer rights": "Business Secretary",
  utilities: "Energy Secretary",
  environment: "Environment Secretary",
  waste: "Environment Secretary",
  "animal welfare": "Environment Secretary",
  taxes: "Chancellor of the Exchequer",
  benefits: "Work and Pensions Secretary",
  veterans: "Defence Secretary",
};
