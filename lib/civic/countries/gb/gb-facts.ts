import type { Topic } from "../../topics";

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

export const COUNTY_COUNCIL_TOPICS: Topic[] = ["roads", "schools", "transit", "childcare", "health_costs"];

export const MINISTERS: Partial<Record<Topic, string>> = {
  rent: "Housing Secretary",
  homelessness: "Housing Secretary",
  planning: "Housing Secretary",
  student_debt: "Education Secretary",
  universities: "Education Secretary",
  schools: "Education Secretary",
  childcare: "Education Secretary",
  health_costs: "Health Secretary",
  health_services: "Health Secretary",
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
  waste: "Environment Secretary",
  animals: "Environment Secretary",
  taxes: "Chancellor of the Exchequer",
  benefits: "Work and Pensions Secretary",
  veterans: "Defence Secretary",
};
