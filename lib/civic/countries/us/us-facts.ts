import type { Scope } from "@/lib/protocol/civic";
import type { Area } from "../../places/area";
import type { Topic } from "../../topics";
import { wordSet } from "../../text/word-set";

/** The Congress whose map the ZIP roster and the Census's ACS2025 vintage hold. */
export const MAPPED_CONGRESS = 119;
/** The states whose districts differ between the 119th and the 120th Congress. */
export const REDRAWN_STATES = wordSet("AL CA FL LA MO NC OH TN TX UT");
export const AT_LARGE_STATES = wordSet("AK DE ND SD VT WY");
/** These have a delegate, and no senators. */
export const DELEGATE_STATES = wordSet("DC PR AS GU MP VI");

/** A Congress begins on 3 January of each odd year. */
export function congressOn(day: string): number {
  const year = Number(day.slice(0, 4)) - (day.slice(5) < "01-03" ? 1 : 0);
  return Math.floor((year - 1789) / 2) + 1;
}

const FIPS = `01AL 02AK 04AZ 05AR 06CA 08CO 09CT 10DE 11DC 12FL 13GA 15HI 16ID 17IL 18IN 19IA 20KS 21KY 22LA 23ME 24MD 25MA
  26MI 27MN 28MS 29MO 30MT 31NE 32NV 33NH 34NJ 35NM 36NY 37NC 38ND 39OH 40OK 41OR 42PA 44RI 45SC 46SD 47TN 48TX 49UT 50VT
  51VA 53WA 54WV 55WI 56WY 60AS 66GU 69MP 72PR 78VI`;
export const STATE_OF_FIPS = new Map([...wordSet(FIPS)].map((entry) => [entry.slice(0, 2), entry.slice(2)]));

/** The city that governs a place. A neighbourhood has no government of its own. */
export const cityOf = (place: Area | null): Area | undefined =>
  place?.isSection ? place.city : place?.level === "city" ? place : undefined;

/** City legislatures that are not called "<City> City Council", by place id. */
export const COUNCIL_NAMES = new Map([
  ["city:5391959", "San Francisco Board of Supervisors"],
  ["city:5128581", "New York City Council"],
  ["city:4140963", "Council of the District of Columbia"],
]);

/** Counties usually run these, even inside a city. */
export const COUNTY_TOPICS: Topic[] = [
  "health_costs",
  "health_services",
  "justice",
  "elections",
  "local_taxes",
  "benefits",
  "social_care",
];

/** A town has no say in these, so a complaint about one town's still goes to this level. */
export const DECIDED_ABOVE_TOWNS: Partial<Record<Topic, Scope>> = {
  unemployment: "state",
  driver_services: "state",
  insurance: "state",
  health_costs: "state",
  post: "national",
  veterans: "national",
  pensions: "national",
  student_debt: "national",
};

export const DEPARTMENT_HEADS: Partial<Record<Topic, string>> = {
  rent: "Secretary of Housing and Urban Development",
  housing_repairs: "Secretary of Housing and Urban Development",
  homelessness: "Secretary of Housing and Urban Development",
  student_debt: "Secretary of Education",
  universities: "Secretary of Education",
  schools: "Secretary of Education",
  childcare: "Secretary of Health and Human Services",
  health_costs: "Secretary of Health and Human Services",
  health_services: "Secretary of Health and Human Services",
  roads: "Secretary of Transportation",
  highways: "Secretary of Transportation",
  rail: "Secretary of Transportation",
  transit: "Secretary of Transportation",
  air_travel: "Secretary of Transportation",
  policing: "Attorney General of the United States",
  justice: "Attorney General of the United States",
  rights: "Attorney General of the United States",
  guns: "Attorney General of the United States",
  work: "Secretary of Labor",
  unemployment: "Secretary of Labor",
  energy: "Secretary of Energy",
  taxes: "Secretary of the Treasury",
  immigration: "Secretary of Homeland Security",
};
