import { type FindBody, listed, type Listing, role } from "../../../jurisdictions/body";
import { type Area, stateOf } from "../../../places/area";
import { areasAround, authoritiesOf, type Authority } from "../authorities";
import { AMBULANCE_SERVICES } from "./ambulance";
import { type AreaTable, findByArea } from "./by-area";
import { CARE_BOARDS, HEALTH_BOARDS } from "./health";
import { POLICE_FORCES, POLICING_MAYORS } from "./police";
import { MAYORS, TRANSPORT_BODIES } from "./transport";
import { WATER_FIRMS } from "./water";

const nationOf = (place: Area | null) => stateOf(place)?.code;

/** A table may list a whole nation, for the places that it does not list by name. */
function lookUp(table: AreaTable, place: Area | null): Listing | undefined {
  // Northern Ireland's trusts cut across its councils, so some of its towns are listed themselves.
  const town = place && nationOf(place) === "NIR" ? [place.name] : [];
  return findByArea(table, [...town, ...areasAround(place), stateOf(place)?.name ?? ""]);
}

const served =
  (level: string, table: AreaTable, why: string): FindBody =>
  (place) => {
    const listing = lookUp(table, place);
    return listing && listed(level, listing, why);
  };

const areaRole =
  (name: string, why: string): FindBody =>
  (place) =>
    role("council", name, why, place && place.level !== "state" ? place : "area");

const orRole =
  (find: FindBody, name: string, why: string): FindBody =>
  (place) =>
    find(place) ?? areaRole(name, why)(place);

/** A council's team that oversees businesses. In a two-tier area it belongs to one of the tiers. */
const councilTeam =
  (name: string, tier: Authority["tier"], why: string): FindBody =>
  (place) => {
    const council = authoritiesOf(place).find((authority) => authority.tier === tier || authority.tier === "sole");
    return council
      ? listed("council", [`${name}, ${council.name}`], why)
      : role("council", name, why, place?.level === "city" ? place : "council");
  };

const RUNS_NHS = "Runs the NHS in the area";
const SENDS_AMBULANCES = "Answers calls for an ambulance";
const POLICES = "Polices the area";
const RUNS_WATER = "Runs the sewers in most of the area, and often the tap water";

export const local = {
  health: orRole(
    (place) =>
      served("devolved", HEALTH_BOARDS, RUNS_NHS)(place) ??
      served("council", CARE_BOARDS, "Plans and pays for NHS care in the area")(place),
    "NHS board",
    RUNS_NHS,
  ),
  police: orRole(served("council", POLICE_FORCES, POLICES), "Police force", POLICES),
  nationalPolice: served("devolved", POLICE_FORCES, POLICES),
  ambulance: orRole(served("council", AMBULANCE_SERVICES, SENDS_AMBULANCES), "Ambulance service", SENDS_AMBULANCES),
  fire: areaRole("Fire and rescue service", "Answers calls about fires"),
  commissioner: (place) => {
    const why = "Holds the police to account";
    if (nationOf(place) === "SCT") return listed("devolved", ["Scottish Police Authority", "www.spa.police.uk"], why);
    if (nationOf(place) === "NIR")
      return listed("devolved", ["Northern Ireland Policing Board", "www.nipolicingboard.org.uk"], why);
    const [force] = lookUp(POLICE_FORCES, place) ?? [];
    if (!force || force === "City of London Police") return undefined;
    const [mayor = ""] = lookUp(MAYORS, place) ?? [];
    const title = POLICING_MAYORS.includes(mayor)
      ? mayor
      : `Police and crime commissioner for ${force.replace(/ (?:Police|Constabulary)$/, "")}`;
    return listed("council", [title], why);
  },
  water: orRole(served("organization", WATER_FIRMS, RUNS_WATER), "Water company", RUNS_WATER),
  transport: served("council", TRANSPORT_BODIES, "Runs or oversees the area's public transport"),
  londonRoads: (place) =>
    areasAround(place).includes("Greater London")
      ? served("council", TRANSPORT_BODIES, "Runs London's main roads")(place)
      : undefined,
  transportTeam: (place) =>
    lookUp(TRANSPORT_BODIES, place)
      ? undefined
      : councilTeam("Public transport team", "county", "Plans and subsidises local buses")(place),
  environmentalHealth: councilTeam(
    "Environmental health",
    "district",
    "Inspects homes and businesses, and can order action",
  ),
  privateRenting: councilTeam("Private renting team", "district", "Enforces tenants' rights"),
  planning: councilTeam("Planning enforcement", "district", "Enforces planning rules"),
  education: (place) =>
    nationOf(place) === "NIR"
      ? undefined
      : councilTeam("Education service", "county", "Oversees local schools and special needs")(place),
  tradingStandards: (place) =>
    nationOf(place) === "NIR"
      ? listed("devolved", ["Trading Standards Service, Northern Ireland"], "Enforces consumer law")
      : councilTeam("Trading Standards", "county", "Enforces consumer law")(place),
} satisfies Record<string, FindBody>;
