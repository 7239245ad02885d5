import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { authoritiesOf, placeOfDistrict } from "@/lib/civic/countries/gb/authorities";
import { PACKS } from "@/lib/civic/countries/packs";
import { CITIES } from "@/lib/civic/countries/us/bodies/cities";
import { inDistrict } from "@/lib/civic/countries/us/same-district";
import { readParty } from "@/lib/civic/jurisdictions/read-party";
import { displayName } from "@/lib/civic/places/area";
import { loadGazetteer } from "@/lib/civic/places/load-gazetteer";
import { type Topic, TOPIC_LABELS } from "@/lib/civic/topics";
import { officeSchema, scopeSchema, targetTypeSchema } from "@/lib/protocol/civic";
import { firstTwo, type Given, officesFor } from "./offices-for";

const LANDLORD = "Your landlord or property manager";

async function areasOf(country: string) {
  const { names } = await loadGazetteer();
  return [...new Set([...names.keys()].flatMap((key) => names.get(key)))].filter((area) => area.country === country);
}

test.each<[Given, string[]]>([
  [{ topic: "transit", place: "Chicago" }, ["Chicago Transit Authority (CTA)", "Mayor of Chicago"]],
  [{ topic: "transit", code: "60614" }, ["Chicago Transit Authority (CTA)", "Mayor of Chicago"]],
  [{ topic: "transit", place: "Newark, NJ" }, ["NJ Transit", "Mayor of Newark"]],
  [{ topic: "transit", place: "Chicago", party: "the mayor" }, ["Mayor of Chicago", "Chicago Transit Authority (CTA)"]],
  [
    { topic: "transit", place: "Brooklyn", party: "the MTA", target: "corporate" },
    ["Metropolitan Transportation Authority (MTA)"],
  ],
  [
    { topic: "roads", place: "Denver" },
    ["Mayor of Denver", "Denver Department of Transportation and Infrastructure (DOTI)"],
  ],
  [
    { topic: "roads", place: "Austin", party: "TxDOT" },
    ["Texas Department of Transportation (TxDOT)", "Mayor of Austin"],
  ],
  [{ topic: "streetlights", place: "Tacoma" }, ["Mayor of Tacoma", "Public works department, Tacoma"]],
  [
    { topic: "social_housing", place: "Tacoma", party: "Tacoma Housing Authority" },
    ["Tacoma Housing Authority", "Public housing authority, Tacoma"],
  ],
  [
    { topic: "housing_repairs", place: "Bronx", target: "corporate", party: "My landlord" },
    [LANDLORD, "NYC Department of Housing Preservation and Development (HPD)"],
  ],
  [{ topic: "housing_repairs", place: "Tulsa", target: "corporate" }, [LANDLORD, "Housing code enforcement, Tulsa"]],
  [{ topic: "housing_repairs", target: "corporate" }, [LANDLORD, "Housing code enforcement in your town"]],
  [
    { topic: "schools", place: "Las Vegas", target: "institutional" },
    ["Clark County School District (CCSD)", "Your school's head and its board"],
  ],
  [
    { topic: "schools", place: "Chicago", target: "institutional", party: "Lane Tech" },
    ["Head, Lane Tech", "Chicago Public Schools (CPS)"],
  ],
  [
    { topic: "unemployment", place: "Texas", scope: "state" },
    ["Texas Workforce Commission (TWC)", "Governor of Texas"],
  ],
  [{ topic: "unemployment", place: "Houston" }, ["Texas Workforce Commission (TWC)", "Governor of Texas"]],
  [
    { topic: "work", place: "Tampa", target: "corporate" },
    ["Your employer's management", "US Department of Labor (DOL)"],
  ],
  [{ topic: "post", place: "Dayton, OH" }, ["US Postal Service (USPS)", "Your US representative"]],
  [
    { topic: "policing", place: "Tulsa", party: "the Police Department" },
    ["Mayor of Tulsa", "Police department, Tulsa"],
  ],
  [
    { topic: "energy", place: "Fresno", target: "corporate", party: "pg&e" },
    ["Chief executive, PG&E", "California Public Utilities Commission (CPUC)"],
  ],
  [{ topic: "energy", place: "Austin" }, ["Austin Energy", "Mayor of Austin"]],
  [
    { topic: "insurance", home: "Denver", scope: "national", target: "corporate", party: "Delta Dental" },
    ["Chief executive, Delta Dental", "Colorado Division of Insurance"],
  ],
  [
    { topic: "consumer", scope: "national", target: "corporate", party: "zorbix" },
    ["Chief executive, Zorbix", "Federal Trade Commission (FTC)"],
  ],
  [
    { topic: "taxes", scope: "national", party: "the IRS" },
    ["Internal Revenue Service (IRS)", "Your US representative"],
  ],
  [{ topic: "veterans", scope: "national" }, ["Your US representative", "Department of Veterans Affairs (VA)"]],
  [{ topic: "health_costs", scope: "national", party: "Congress" }, ["Your US representative", "Your US senators"]],
  [
    { topic: "environment", place: "California", home: "Austin", scope: "national", party: "Congress" },
    ["Your US representative", "US Senators for Texas"],
  ],
  [{ topic: "other", target: "other", party: "our HOA" }, ["Board or leadership of the organisation"]],

  [{ topic: "waste", place: "Loughborough" }, ["Charnwood Borough Council", "Leicestershire County Council"]],
  [{ topic: "roads", place: "Loughborough" }, ["Leicestershire County Council", "Charnwood Borough Council"]],
  [{ topic: "waste", place: "Kent, England" }, ["Your district council in Kent", "Kent County Council"]],
  [{ topic: "waste", place: "Kettering, England" }, ["North Northamptonshire Council", "Your MP"]],
  [{ topic: "waste", place: "Gillingham, Kent" }, ["Medway Council", "Your MP"]],
  [{ topic: "waste", place: "Peckham" }, ["Southwark Council", "Your MP"]],
  [{ topic: "waste", place: "London" }, ["Your London borough council", "Your MP"]],
  [
    { topic: "roads", place: "Belfast" },
    ["Department for Infrastructure (DfI)", "Your Members of the Legislative Assembly"],
  ],
  [
    { topic: "health_services", place: "Cardiff", party: "the NHS" },
    ["Cardiff and Vale University Health Board", "Public Services Ombudsman for Wales"],
  ],
  [
    { topic: "health_services", place: "Cardiff", scope: "national" },
    ["Your MP", "Cardiff and Vale University Health Board"],
  ],
  [
    { topic: "health_services", place: "Glasgow", target: "institutional", party: "NHS" },
    ["NHS Greater Glasgow and Clyde", "Chief executive of your hospital or clinic"],
  ],
  [
    { topic: "health_services", place: "Hackney" },
    ["NHS North East London Integrated Care Board", "Parliamentary and Health Service Ombudsman (PHSO)"],
  ],
  [{ topic: "water", country: "GB", target: "corporate", party: "Thames Water" }, ["Thames Water", "Ofwat"]],
  [{ topic: "water", place: "Leeds", target: "corporate", party: "the water company" }, ["Yorkshire Water", "Ofwat"]],
  [{ topic: "water", code: "EH6 5AA" }, ["Scottish Water", "Water Industry Commission for Scotland (WICS)"]],
  [
    { topic: "transit", place: "Bolton, England" },
    ["Transport for Greater Manchester (TfGM)", "Mayor of Greater Manchester"],
  ],
  [{ topic: "transit", place: "Ipswich, England" }, ["Suffolk County Council", "Ipswich Borough Council"]],
  [
    { topic: "emergency", place: "Truro, England" },
    ["South Western Ambulance Service", "Fire and rescue service, Truro"],
  ],
  [
    { topic: "health_services", place: "Dundee", target: "corporate" },
    ["Manager of the practice or clinic", "NHS Tayside"],
  ],
  [{ topic: "policing", place: "Leeds" }, ["West Yorkshire Police", "Mayor of West Yorkshire"]],
  [{ topic: "policing", place: "Oxford" }, ["Thames Valley Police", "Police and crime commissioner for Thames Valley"]],
  [
    { topic: "housing_repairs", place: "Loughborough", target: "corporate" },
    [LANDLORD, "Environmental health, Charnwood Borough Council"],
  ],
  [
    { topic: "energy", place: "Belfast", target: "corporate", party: "Power NI" },
    ["Chief executive, Power NI", "Utility Regulator, Northern Ireland"],
  ],
])("%j goes first to %j", async (given, expected) => {
  expect(await firstTwo(given)).toEqual(expected);
});

test("a result names the rosters that would add holders, and the country's ways of making contact", async () => {
  expect(await officesFor({ topic: "roads", place: "Denver" })).toMatchObject({
    missing_rosters: [{ id: "us-states", name: "US governors, state legislators and mayors" }],
    channels: ["email", "phone", "url", "address"],
  });
  expect((await officesFor({ topic: "roads", place: "Denver", rosters: { "us-states": [] } })).missing_rosters).toEqual(
    [],
  );
  expect(await officesFor({ topic: "roads", place: "Lyon" })).toMatchObject({
    offices: [],
    missing_rosters: [],
    channels: [],
  });
});

test("the town is asked for only where it would name a regulator", async () => {
  const offered = async (given: Given) => (await officesFor({ ...given, target: "corporate" })).offer_town;
  expect(await offered({ topic: "housing_repairs" })).toBe(true);
  expect(await offered({ topic: "housing_repairs", place: "Tulsa" })).toBe(false);
  expect(await offered({ topic: "air_travel" })).toBe(false);
});

describe("the tables", () => {
  test("list at least 50 US cities, each as the gazetteer names it", async () => {
    const known = new Set((await areasOf("US")).map(displayName));
    expect(Object.keys(CITIES).filter((city) => !known.has(city))).toEqual([]);
    expect(Object.keys(CITIES).length).toBeGreaterThanOrEqual(50);
  });

  test.each<Topic>([
    "energy",
    "unemployment",
    "highways",
    "environment",
    "driver_services",
    "insurance",
    "work",
    "health_services",
    "consumer",
  ])("name an agency for %s in every state and DC", async (topic) => {
    const states = (await areasOf("US")).filter(
      ({ level, code }) => level === "state" && !PACKS[0].places.territories?.includes(code ?? ""),
    );
    const found = states.map((state) => PACKS[0].remits[topic]?.state?.[0]?.(state)?.office);
    // A mere role has the place's id in its own.
    expect(found.filter((office) => !office || office.id.includes("state-us"))).toEqual([]);
    expect(new Set(found.map((office) => office?.id)).size).toBe(51);
  });

  test.each<Topic>(["health_services", "policing", "water", "emergency"])(
    "name a body for %s in nearly every British town",
    async (topic) => {
      const towns = (await areasOf("GB")).filter(({ level, population }) => level === "city" && population >= 20_000);
      const find = PACKS.find(({ country }) => country === "GB")?.remits[topic]?.local?.[0];
      const unnamed = towns.filter((town) => !find?.(town)?.office.contact).map(({ name }) => name);
      // London is split among four boards.
      expect(unnamed).toEqual(topic === "health_services" ? ["London"] : []);
    },
  );

  test.each([
    ["Charnwood", ["Charnwood Borough Council", "Leicestershire County Council"]],
    ["Bristol, City of", ["Bristol City Council"]],
    ["City of Edinburgh", ["City of Edinburgh Council"]],
    ["Westminster", ["Westminster City Council"]],
  ])("know the councils of a postcode in %s", async (district, expected) => {
    const place = placeOfDistrict(await loadGazetteer(), district) ?? null;
    expect(authoritiesOf(place).map(({ name }) => name)).toEqual(expected);
  });
});

test("any reading gives distinct offices, each with a reason and only https links", async () => {
  const readings = fc.record({
    topic: fc.constantFrom(...(Object.keys(TOPIC_LABELS) as Topic[])),
    place: fc.constantFrom(
      undefined,
      "Chicago",
      "Bronx",
      "Texas",
      "Cook County, IL",
      "DC",
      "Leeds",
      "Wales",
      "Belfast",
      "Merseyside",
    ),
    scope: fc.constantFrom(...scopeSchema.options),
    target: fc.constantFrom(...targetTypeSchema.options),
    party: fc.oneof(fc.constantFrom("the mayor", "Abbott", "NHS", "constructor", "__proto__", "\ud800"), fc.string()),
  });
  await fc.assert(
    fc.asyncProperty(readings, async (given) => {
      const offices = (await officesFor(given)).offices.map((office) => officeSchema.parse(office));
      expect(offices.length).toBeGreaterThan(0);
      expect(new Set(offices.map(({ id }) => id)).size).toBe(offices.length);
      expect(
        offices.filter(({ why, contact }) => !why || (contact && new URL(contact.url ?? "").protocol !== "https:")),
      ).toEqual([]);
    }),
    { seed: 15, numRuns: 600 },
  );
});

test("a party's name is only ever words that were written, or a known name", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme-ascii" }), (party) => {
      const { name = "", known } = readParty(party, "US");
      expect(known !== undefined || party.toLowerCase().replace(/ +/g, " ").includes(name.toLowerCase())).toBe(true);
    }),
    { seed: 15, numRuns: 300 },
  );
});

test.each([
  ["18", ["18A", "18B", "1", "180"], ["18A", "18B"]],
  ["18A", ["18A", "18B"], ["18A"]],
  ["4", ["4", "4A"], ["4"]],
  ["Rockingham 03", ["Rockingham 3", "Rockingham 30"], ["Rockingham 3"]],
  ["7th Hampden District", ["7th Hampden", "7th Essex"], ["7th Hampden"]],
  ["First Middlesex", ["1st Middlesex"], ["1st Middlesex"]],
  ["Chittenden 17", ["Chittenden-17", "Chittenden-1"], ["Chittenden-17"]],
])("the Census's district %s is found among Open States' %j", (district, listed, expected) => {
  expect(
    inDistrict(
      listed.map((name) => ({ district: name })),
      district,
    ).map((member) => member.district),
  ).toEqual(expected);
});
