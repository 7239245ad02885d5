import { asDepartment, type FindBody, listed, role } from "../../../jurisdictions/body";
import { type Area, displayName, stateOf } from "../../../places/area";
import { cityOf } from "../us-facts";
import { CITIES, type Service } from "./cities";
import { STATEWIDE_TRANSIT } from "./state-transport";

/** The District of Columbia is one city, however it is named. */
const entryOf = (place: Area | null) => {
  const city = cityOf(place);
  return CITIES[stateOf(place)?.code === "DC" ? "Washington, DC" : city ? displayName(city) : ""];
};

function cityRole(name: string, why: string): FindBody {
  return (place) => {
    const area = cityOf(place) ?? (place?.level === "county" ? place : place?.county);
    return role(area?.level ?? "city", name, why, area ?? "town", entryOf(place)?.site);
  };
}

function countyRole(name: string, why: string): FindBody {
  return (place) => {
    const area = place?.level === "county" ? place : place?.isSection ? place.city : (place?.county ?? cityOf(place));
    return role("county", name, why, area ?? "county");
  };
}

/** The first of the services that the city's entry names. A department with no site of its own gets the city's. */
function named(services: Service[], why: string): FindBody {
  return (place) => {
    const city = entryOf(place);
    const [name, site = city?.site] = services.map((service) => city?.[service]).find(Boolean) ?? [];
    return name ? listed("city", [name, site], why) : undefined;
  };
}

const service =
  (services: Service[], name: string, why: string): FindBody =>
  (place) =>
    named(services, why)(place) ?? cityRole(name, why)(place);

const RUNS_TRANSIT = "Runs the buses and local trains";
const RUNS_SCHOOLS = "Runs the public schools";

export const local = {
  transit: (place) => {
    const statewide = STATEWIDE_TRANSIT[stateOf(place)?.code ?? ""];
    return statewide
      ? listed("state", statewide, RUNS_TRANSIT)
      : service(["transit"], "Transit agency", RUNS_TRANSIT)(place);
  },
  // A school board is no part of the city, so it never gets the city's site.
  schools: (place) =>
    named(["schools"], "Runs most of the city's public schools")(place) ??
    role("city", "School board", RUNS_SCHOOLS, cityOf(place) ?? (place?.level === "county" ? place : "town")),
  housingCode: service(["housing"], "Housing code enforcement", "Inspects rented homes and orders repairs"),
  publicHousing: service(["publicHousing"], "Public housing authority", "Runs public housing and vouchers"),
  water: service(["water"], "Water utility", "Supplies the water"),
  power: named(["power"], "The public utility that supplies the power"),
  works: asDepartment(service(["works"], "Public works department", "Maintains the streets")),
  drains: asDepartment(cityRole("Stormwater department", "Maintains the storm drains")),
  waste: asDepartment(service(["waste"], "Sanitation department", "Collects trash and clears dumping")),
  parks: asDepartment(service(["parks"], "Parks and recreation department", "Looks after parks and amenities")),
  nuisance: asDepartment(cityRole("Code enforcement", "Enforces noise and nuisance rules")),
  planning: asDepartment(cityRole("Planning and building department", "Handles zoning, permits and unsafe buildings")),
  homelessness: asDepartment(cityRole("Homeless services", "Runs shelters and outreach")),
  police: asDepartment(service(["police"], "Police department", "Polices the area")),
  fire: asDepartment(cityRole("Fire and emergency services", "Answers emergency calls")),
  animals: asDepartment(cityRole("Animal control", "Deals with strays, dangerous dogs and cruelty")),
  foodSafety: countyRole("Health department", "Inspects restaurants and food stores"),
  taxes: asDepartment(countyRole("Tax assessor", "Values property for local taxes")),
  elections: countyRole("Election office", "Runs the voting"),
} satisfies Record<string, FindBody>;
