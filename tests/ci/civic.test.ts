import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { PUBLIC_DATA } from "@/scripts/public-data";
import { about, holders, setUp, titles } from "../civic/set-up";

// The public files are not in this repository. A folder that was asked for by name must be there.
const hasNoData = !process.env.PUBLIC_DATA_DIR && !existsSync(PUBLIC_DATA);
const file = (name: string) => readFileSync(path.join(PUBLIC_DATA, "civic", name));
const json = (name: string) => JSON.parse(file(name).toString());

const ROSTERS = {
  legislators: () => file("congress-legislators/legislators-current.json"),
  executive: () => file("congress-legislators/executive.json"),
  openStates: () => file("openstates/people-main.tar.gz"),
  zipDistricts: () => file("zip-districts/zccd.csv"),
  ukCouncils: () => file("uk-councils/uk_local_authorities_current.csv"),
};

type Options = NonNullable<Parameters<typeof setUp>[0]>;

/** Only the named rosters are real, because reading them all for each test would be slow. */
async function withReal(rosters: (keyof typeof ROSTERS)[], { handlers, ...options }: Options = {}) {
  const real = Object.fromEntries(rosters.map((name) => [name, ROSTERS[name]]));
  const { civic } = await setUp({
    sources: { settings: { CONGRESS_GOV_API_KEY: undefined } },
    ...options,
    handlers: { ...real, ...handlers },
  });
  expect((await civic.rosters.update()).rosters.map(({ error }) => error)).toEqual(Array(5).fill(null));
  return civic;
}

const live = (complaint: string, address?: string) => about(complaint, { address, liveLookups: true });
const CONGRESS = "Congress should act";

describe.skipIf(hasNoData)("the published rosters", () => {
  test("give members of Congress by ZIP code, and leave vacant and lapsed seats empty", async () => {
    const civic = await withReal(["legislators", "executive", "zipDistricts"]);
    const at = (address: string) => civic.resolve(about(CONGRESS, { address }));
    expect((await civic.rosters.status()).rosters[0].count).toBe(537);
    expect(holders(await at("82001")).map((line) => line.split(":")[0])).toEqual([
      "US Representative for WY (at large)",
      "US Senator for Wyoming",
      "US Senator for Wyoming",
      "President of the United States",
    ]);
    expect(titles(await at("30165"))).toEqual(
      expect.arrayContaining(["US Senator for Alabama", "US Senator for Georgia"]),
    );
    expect((await at("10001")).notices).toEqual([expect.stringContaining("2 districts")]);
    expect((await at("20500")).notices).toEqual([expect.stringContaining("not in the list")]);
    expect((await at("94550")).offices).toContainEqual(
      expect.objectContaining({ title: "US Representative for CA-14", holder: null }),
    );
  });

  test("name no representative once the 119th Congress has ended", async () => {
    const result = await (
      await withReal(["legislators"], { today: "2027-01-03" })
    ).resolve(about("Congress should help Wyoming"));
    expect(result.offices[0]).toMatchObject({ title: "US Representative for WY (at large)", holder: null });
    expect(result.notices).toEqual([expect.stringContaining("have ended")]);
  });

  test("give the present mayor, and no governor whose dates have lapsed", async () => {
    const civic = await withReal(["openStates"]);
    expect(holders(await civic.resolve(about("SF needs shelters")))).toEqual(["Mayor of San Francisco: Daniel Lurie"]);
    expect(holders(await civic.resolve(about("the governor of California should act")))).toEqual([]);
    expect(holders(await civic.resolve(about("the governor of Oregon should act")))).toHaveLength(1);
  });

  test("give a council for towns of every kind", async () => {
    const civic = await withReal(["ukCouncils"]);
    const councils = async (location: string) =>
      titles(await civic.resolve(about("the bins are never emptied", { answers: { location } }))).slice(0, -1);
    expect(await councils("Glasgow")).toEqual(["Glasgow City Council"]);
    expect(await councils("Ipswich, Suffolk")).toEqual(["Ipswich Borough Council", "Suffolk County Council"]);
    expect(await councils("Hackney")).toEqual(["London Borough of Hackney"]);
    expect(await councils("Ilkley")).toEqual(["City of Bradford Metropolitan District Council"]);
    expect(await councils("Margate, Kent")).toEqual(["Thanet District Council", "Kent County Council"]);
  });
});

describe.skipIf(hasNoData)("recorded replies", () => {
  test.each([
    ["austin-acs2025", "2026-12-25", "US Representative for TX-37"],
    ["austin-current", "2027-01-03", "US Representative for TX-10"],
    ["austin-current", "2026-12-25", "Your US representative"],
    ["ny-12", "2026-12-25", "US Representative for NY-12"],
    ["wy-at-large", "2026-12-25", "US Representative for WY (at large)"],
    ["dc-delegate", "2026-12-25", "Delegate to the US House for DC"],
    ["no-match", "2026-12-25", "Your US representative"],
  ])("from the Census: %s on %s gives %s", async (name, today, title) => {
    const civic = await withReal([], { today, handlers: { census: () => file(`census/${name}.json`) } });
    expect(titles(await civic.resolve(live(CONGRESS, "1 Any Street")))[0]).toBe(title);
  });

  test("from the Census: an address outside any city goes to its county, whatever its postal town", async () => {
    const civic = await withReal([], { handlers: { census: () => file("census/md-unincorporated-2010.json") } });
    expect(titles(await civic.resolve(live("the mayor should act", "1 Any Street")))).toEqual([
      "Governing board of Prince George's County",
    ]);
  });

  test("from the Census: state districts join the Open States roster", async () => {
    const civic = await withReal(["openStates"], {
      today: "2027-01-03",
      handlers: { census: () => file("census/austin-current.json") },
    });
    const found = holders(await civic.resolve(live("the governor should act", "1 Any Street")));
    expect(found.filter((line) => line.startsWith("State "))).toHaveLength(2);
  });

  test("from Congress.gov: every page is read", async () => {
    const congressGov = (url: URL) =>
      file(`congress-gov/california-offset-${url.searchParams.get("offset")}.assembled.json`);
    const civic = await withReal([], { sources: {}, handlers: { congressGov } });
    const { offices, notices } = await civic.resolve(live(CONGRESS, "94110"));
    expect([offices.filter(({ source }) => source?.startsWith("Congress.gov")).length, notices]).toEqual([3, []]);
  });

  test.each([
    ["ipswich", [], expect.any(String)],
    ["vacant", ["The seat of Ipswich is vacant."], null],
    ["empty", [], null],
  ])("from postcodes.io and Parliament: %s", async (name, notices, holder) => {
    const handlers = {
      postcodes: () => file("postcodes-io/IP12DE.assembled.json"),
      ukMembers: (url: URL) =>
        url.pathname.endsWith("Search") ? file(`uk-parliament/constituency-${name}.assembled.json`) : undefined,
    };
    const result = await (
      await withReal(["ukCouncils"], { handlers })
    ).resolve(live("my councillor ignores the bins", "IP1 2DE"));
    expect(result).toMatchObject({
      notices,
      offices: [
        { title: "Ipswich Borough Council" },
        { title: "Suffolk County Council" },
        { title: "MP for Ipswich", holder },
      ],
    });
  });

  test.each(["BR87RE", "WR26NJ"])("from postcodes.io: %s gives its constituency", async (postcode) => {
    const reply = json(`postcodes-io/${postcode}.json`);
    const civic = await withReal([], { handlers: { postcodes: () => reply } });
    const constituency = reply.result.parliamentary_constituency_2024 ?? reply.result.parliamentary_constituency;
    expect(titles(await civic.resolve(live("Parliament should act", postcode)))[0]).toBe(`MP for ${constituency}`);
  });

  test.each([
    ["90210.json", "Beverly Hills, CA"],
    ["hamburg.json", "Hamburg, Germany"],
    ["downing-street.json", "Westminster, England, United Kingdom"],
    ["empty.json", null],
    ["blocked.html", null],
  ])("from Nominatim: %s is %s", async (name, place) => {
    const { civic } = await setUp({ handlers: { nominatim: () => file(`nominatim/${name}`) } });
    const { inferred_context } = await civic.assess({ ...live("fix the roads"), answers: { location: "qwzx" } });
    expect(inferred_context.detected_location).toBe(place);
  });
});
