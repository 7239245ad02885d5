import { readdirSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { describe, expect, test } from "vitest";
import { markedEncoder } from "./marked-encoder";
import { about, holders, setUp as setUpWith, titles } from "./set-up";

const { encoder } = markedEncoder([
  "national government other {<Congress> should act}",
  "local government homelessness {[SF] needs more shelters}",
  ...["Wyoming", "DC", "San Francisco"].map((place) => `national government other {<Congress> should help [${place}]}`),
  ...["Oregon", "California"].map((state) => `state government other {<the governor> of [${state}] should act}`),
  ...["Oregon", "Maine"].map((state) => `local government roads {[Portland, ${state}] needs sidewalks}`),
  "local government roads {[Ipswich, England] has potholes}",
  ...["Leeds", "Ipswich, England", "Harrogate"].map((town) => `local government waste {[${town}] needs more bins}`),
]);
const setUp: typeof setUpWith = (options) => setUpWith({ encoder, ...options });

const CONGRESS = "Congress should act";
const PRESIDENT = "President of the United States: Pat Pretend";

async function withRosters(options?: Parameters<typeof setUp>[0]) {
  const context = await setUp(options);
  await context.civic.rosters.update();
  return context;
}

test("before any download, offices have titles, a notice says what to do, and nothing is fetched", async () => {
  const { civic, mock } = await setUp();
  const result = await civic.resolve(about("Portland, Oregon needs sidewalks"));
  expect(result.offices[0]).toMatchObject({
    title: "Mayor of Portland",
    level: "city",
    holder: null,
    contact: null,
    source: null,
  });
  expect(result.notices).toEqual([expect.stringContaining("download the rosters")]);
  expect((await civic.rosters.status()).rosters.map(({ updated_at }) => updated_at)).toEqual(Array(5).fill(null));
  expect(mock.requests).toEqual([]);
});

test("a holder comes with contact details, a source and a date", async () => {
  const { offices, notices } = await (await withRosters()).civic.resolve(about("SF needs more shelters"));
  expect(offices[0]).toMatchObject({
    holder: "May Example",
    contact: {
      email: "mayor@example.org",
      phone: "415-555-0100",
      url: "https://mayor.example.org",
      address: "1 Example Plaza, San Francisco, CA",
    },
    source: "Open States",
    source_date: "2026-12-01",
  });
  expect(notices).toEqual([]);
});

test.each([
  ["Portland, Maine needs sidewalks", undefined, ["Mayor of Portland: Maisie Makebelieve"]],
  ["Portland, Oregon needs sidewalks", undefined, ["Mayor of Portland: Orrin Specimen"]],
  ["the governor of Oregon should act", undefined, ["Governor of Oregon: Gwen Imaginary"]],
  ["the governor of California should act", undefined, []],
  [CONGRESS, undefined, [PRESIDENT]],
  ["Congress should help Wyoming", undefined, ["US Representative for WY (at large): Wyn Madeup", PRESIDENT]],
  ["Congress should help DC", undefined, ["Delegate to the US House for DC: Della Dummy", PRESIDENT]],
  [
    "Congress should help San Francisco",
    undefined,
    ["US Senator for California: Sena Sample", "US Senator for California: Stan Standin", PRESIDENT],
  ],
  [
    CONGRESS,
    "78701-1234",
    ["US Representative for TX-37: Tex Fictional", "US Senator for Texas: Tess Testerly", PRESIDENT],
  ],
  [CONGRESS, "94110 Long Road, Portland, ME 04101", [PRESIDENT]],
])("%s, at %s, shows only current holders", async (complaint, address, expected) => {
  expect(holders(await (await withRosters()).civic.resolve(about(complaint, { address })))).toEqual(expected);
});

describe("a ZIP code", () => {
  test("is offered until it settles the district", async () => {
    const { civic } = await withRosters();
    expect((await civic.resolve(about(CONGRESS))).offer_address).toBe("zip");
    expect((await civic.resolve(about(CONGRESS, { address: "94110" }))).offer_address).toBeNull();
  });

  test("in two districts lists both, and an unsafe link is dropped", async () => {
    const result = await (await withRosters()).civic.resolve(about(CONGRESS, { address: "94112" }));
    expect(titles(result).slice(0, 2)).toEqual(["US Representative for CA-11", "US Representative for CA-15"]);
    expect(result.offices[1].contact).toEqual({ phone: "202-555-0104" });
    expect(result.notices).toEqual([expect.stringContaining("2 districts")]);
  });

  test.each([
    ["2027-01-02", "94110", "US Representative for CA-11"],
    ["2027-01-03", "94110", "Your US representative"],
    ["2027-01-03", "04101", "US Representative for ME-1"],
  ])("on %s, %s gives %s, because some maps change", async (today, address, title) => {
    expect(titles(await (await withRosters({ today })).civic.resolve(about(CONGRESS, { address })))[0]).toBe(title);
  });

  test.each([
    [CONGRESS, "20500", "not in the list"],
    [CONGRESS, "1 Example St", "only a ZIP code"],
    ["Portland, Oregon needs sidewalks", "94110", "not in Oregon"],
  ])("for %s, %s gives a notice", async (complaint, address, notice) => {
    expect((await (await withRosters()).civic.resolve(about(complaint, { address }))).notices).toEqual([
      expect.stringContaining(notice),
    ]);
  });
});

test.each([
  ["Leeds needs more bins", ["Leeds City Council", "Your MP"]],
  ["Ipswich, England needs more bins", ["Ipswich Borough Council", "Suffolk County Council", "Your MP"]],
  ["Ipswich, England has potholes", ["Suffolk County Council", "Ipswich Borough Council", "Your MP"]],
  ["Harrogate needs more bins", ["North Yorkshire Council", "Your MP"]],
])("%s goes to %j", async (complaint, expected) => {
  expect(titles(await (await withRosters()).civic.resolve(about(complaint)))).toEqual(expected);
});

describe("an update", () => {
  function swellingArchive(): Buffer {
    const header = new Header({ path: "people-main/huge", size: 2 ** 32, type: "File" });
    header.encode();
    return gzipSync(Buffer.concat([header.block as Buffer, Buffer.alloc(1024 * 1024)]));
  }
  const failures: [string, (url: URL, response: ServerResponse) => unknown, string][] = [
    ["a 500", (_, response) => response.writeHead(500).end(), "HTTP 500"],
    ["a 404", () => undefined, "HTTP 404"],
    ["a web page", () => "<html>Sign in</html>", "not this roster"],
    ["an empty file", () => "", "not this roster"],
    ["an empty list", () => "[]", "not this roster"],
    ["a cut archive", () => gzipSync("x".repeat(5_000)).subarray(0, 20), "not this roster"],
    ["an archive that swells", swellingArchive, "not this roster"],
    [
      "a cut connection",
      (_, response) => response.writeHead(200, { "Content-Length": 99 }).write("[", () => response.destroy()),
      "could not be reached",
    ],
  ];

  test.each(failures)("that meets %s keeps the earlier copy, and says why", async (_, handler, reason) => {
    const { civic, mock, cacheDir } = await withRosters();
    const before = await civic.rosters.status();
    Object.assign(mock.handlers, {
      legislators: handler,
      executive: handler,
      openStates: handler,
      zipDistricts: handler,
      ukCouncils: handler,
    });
    expect((await civic.rosters.update()).rosters).toEqual(
      before.rosters.map((roster) => ({ ...roster, error: expect.stringContaining(reason) })),
    );
    expect(readdirSync(cacheDir)).toHaveLength(5);
  });

  test("asked for twice at once downloads once", async () => {
    const { civic, mock } = await setUp();
    await Promise.all([civic.rosters.update(), civic.rosters.update()]);
    expect(mock.requests).toHaveLength(5);
  });

  test("by another process is seen without a restart", async () => {
    const { civic, cacheDir } = await setUp();
    expect(holders(await civic.resolve(about(CONGRESS)))).toEqual([]);
    await withRosters({ cacheDir });
    expect(holders(await civic.resolve(about(CONGRESS)))).toEqual([PRESIDENT]);
  });

  test("mends a damaged copy, which until then counts as missing", async () => {
    const { civic, cacheDir } = await withRosters();
    writeFileSync(path.join(cacheDir, "us-executive.json"), '{"rows":');
    expect(holders(await civic.resolve(about(CONGRESS)))).toEqual([]);
    expect((await civic.rosters.status()).rosters[1].error).toContain("damaged");
    expect((await civic.rosters.update()).rosters[1]).toMatchObject({ error: null, count: 2 });
  });

  test("that cannot be saved says so", async () => {
    const { civic, cacheDir } = await setUp();
    writeFileSync(cacheDir, "a file where the folder should be");
    expect((await civic.rosters.update()).rosters[0].error).toContain("could not be saved");
  });
});
