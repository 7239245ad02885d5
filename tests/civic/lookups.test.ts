import type { ServerResponse } from "node:http";
import { describe, expect, test } from "vitest";
import { markedEncoder } from "./marked-encoder";
import { about, holders, setUp as setUpWith, titles } from "./set-up";

const { encoder } = markedEncoder([
  "national government other {<Congress> should act}",
  "national government other {<Parliament> should act}",
  "state government other {<the governor> should act}",
  "local government other {<the mayor> should act}",
  "local government waste {<my councillor> ignores the bins}",
  "local government roads {fix the roads}",
]);
const setUp: typeof setUpWith = (options) => setUpWith({ encoder, ...options });

const AUSTIN = "1 Example St, Austin, TX 78701";
const live = (complaint: string, address?: string) => about(complaint, { address, liveLookups: true });

async function withRosters(options?: Parameters<typeof setUp>[0]) {
  const context = await setUp(options);
  await context.civic.rosters.update();
  context.mock.requests.length = 0;
  return context;
}

test("while they are off, no address or place leaves the machine", async () => {
  const { civic, mock } = await withRosters();
  await civic.resolve(about("Congress should act", { address: AUSTIN }));
  await civic.assess(about("fix the roads", { answers: { location: "Tinyville" } }));
  const { notices } = await civic.resolve(about("Parliament should act", { address: "IP1 1ZZ" }));
  expect(notices).toEqual([expect.stringContaining("Switch on live look-ups")]);
  expect(mock.requests).toEqual([]);
});

describe("a US address", () => {
  test.each([
    ["2027-01-02", "US Representative for TX-37"],
    ["2027-01-03", "US Representative for TX-10"],
  ])("on %s is on the sitting Congress's map", async (today, title) => {
    expect(titles(await (await withRosters({ today })).civic.resolve(live("Congress should act", AUSTIN)))[0]).toBe(
      title,
    );
  });

  test("finds the state legislators, and the town", async () => {
    const { civic } = await withRosters();
    expect(holders(await civic.resolve(live("the governor should act", AUSTIN)))).toEqual([
      "State Senator, Texas district 14: Una Upperton",
      "State Representative, Texas district 49: Lowell Lowerby",
    ]);
    expect(titles(await civic.resolve(live("the mayor should act", AUSTIN)))[0]).toBe("Mayor of Austin");
  });

  test("that matches nothing falls back to its ZIP code", async () => {
    const result = await (await withRosters()).civic.resolve(live("Congress should act", "9 Nowhere Rd 78701"));
    expect([titles(result)[0], result.notices]).toEqual([
      "US Representative for TX-37",
      [expect.stringContaining("did not find")],
    ]);
  });

  test("is looked up once a day", async () => {
    const { civic, mock, clock } = await withRosters();
    const calls = async () => {
      await civic.resolve(live("Congress should act", AUSTIN));
      return mock.requests.filter(({ service }) => service === "census").length;
    };
    expect([await calls(), await calls()]).toEqual([1, 1]);
    clock.today = "2026-12-03";
    expect(await calls()).toBe(2);
  });
});

describe("Congress.gov", () => {
  test("gives members newer than the roster, over several pages, with the roster's contact details", async () => {
    const result = await (await withRosters()).civic.resolve(live("Congress should act", AUSTIN));
    expect(holders(result)).toContain("US Senator for Texas: Nova Newcomer");
    expect(result.offices[0]).toMatchObject({
      holder: "Tex Fictional",
      party: "Democrat",
      contact: { phone: "202-555-0105" },
    });
    expect(result.offices[0].source).toContain("Congress.gov");
  });

  test("is left out without a key", async () => {
    const { civic, mock } = await withRosters({ sources: { settings: { CONGRESS_GOV_API_KEY: undefined } } });
    await civic.resolve(live("Congress should act", AUSTIN));
    expect(mock.requests.map(({ service }) => service)).toEqual(["census"]);
  });

  test("with a wrong key leaves the roster's members, and the key is not shown", async () => {
    const result = await (
      await withRosters({ sources: { settings: { CONGRESS_GOV_API_KEY: "wrong-secret" } } })
    ).civic.resolve(live("Congress should act", AUSTIN));
    expect(result.notices[0]).toContain("Congress.gov refused the request (HTTP 403)");
    expect(holders(result)).toContain("US Senator for Texas: Tess Testerly");
    expect(JSON.stringify(result)).not.toContain("wrong-secret");
  });
});

describe("a UK postcode", () => {
  test("gives the councils and the MP of the exact constituency, and the street is not sent", async () => {
    const { civic, mock } = await withRosters();
    const result = await civic.resolve(live("my councillor ignores the bins", "4 Private Lane, ip11zz"));
    expect(titles(result)).toEqual(["Ipswich Borough Council", "Suffolk County Council", "MP for Ipswich"]);
    expect(result.offices[2]).toMatchObject({
      holder: "Ida Illustrative",
      contact: { email: "ida@example.org" },
      source: "UK Parliament",
    });
    expect(mock.requests.map(({ url }) => url.href).join()).not.toMatch(/private/i);
  });

  test("finds a council with no county above it, and says when a seat is vacant", async () => {
    const result = await (await withRosters()).civic.resolve(live("my councillor ignores the bins", "LS1 1ZZ"));
    expect([titles(result), holders(result)]).toEqual([["Leeds City Council", "MP for Leeds Example"], []]);
    expect(result.notices).toEqual(["The seat of Leeds Example is vacant."]);
  });

  test.each([
    ["ZZ9 9ZZ", "unknown or no longer in use"],
    ["Ipswich", "Give a whole postcode"],
  ])("of %s gives a notice, and is offered again", async (address, notice) => {
    const result = await (await withRosters()).civic.resolve(live("Parliament should act", address));
    expect(result).toMatchObject({ notices: [expect.stringContaining(notice)], offer_address: "postcode" });
  });
});

describe("Nominatim", () => {
  const answering = (location: string) => ({ ...live("fix the roads"), answers: { location } });

  test("finds a village that the gazetteer lacks, in one credited call", async () => {
    const { civic, mock } = await withRosters();
    expect((await civic.assess(answering("Tinyville"))).questions).toEqual([]);
    const result = await civic.resolve(answering("Tinyville"));
    expect([result.inferred_context.detected_location, titles(result)[0]]).toEqual([
      "Tinyville, TX",
      "Mayor of Tinyville",
    ]);
    expect(result.notices[0]).toContain("© OpenStreetMap contributors");
    expect(mock.requests.map(({ headers }) => headers["user-agent"])).toEqual([expect.stringContaining("Askback")]);
  });

  test("is not called for a known place, or while typing", async () => {
    const { civic, mock } = await withRosters();
    await civic.resolve(answering("Denver"));
    await civic.searchLocations({ q: "Tinyville" });
    expect(mock.requests).toEqual([]);
  });

  test("is not called again within the second", async () => {
    const { civic, mock } = await setUp({ sources: { timeoutMs: 400 } });
    const results = await Promise.allSettled(["Qwzx One", "Qwzx Two"].map((place) => civic.resolve(answering(place))));
    expect(results[1]).toMatchObject({ reason: { message: expect.stringContaining("Nominatim is busy") } });
    expect(mock.requests.length).toBeLessThan(2);
  });
});

const failures: [string, (url: URL, response: ServerResponse) => unknown][] = [
  ["is limiting requests (HTTP 429)", (_, response) => response.writeHead(429).end()],
  ["answered HTTP 500", (_, response) => response.writeHead(500).end()],
  ["sent a reply that could not be read", () => "<html>Blocked</html>"],
  ["sent a reply that could not be read", () => ({ result: 3 })],
  ["sent far more than expected", () => Buffer.alloc(3 * 1024 * 1024)],
  ["could not be reached", (_, response) => response.writeHead(200).destroy()],
  ["did not answer in time", (_, response) => response.writeHead(200).write("{")],
];

test.each(failures)("a service that %s leaves the offline result, with a notice", async (reason, handler) => {
  const handlers = { census: handler, congressGov: handler, postcodes: handler, ukMembers: handler };
  const { civic } = await withRosters({ handlers, sources: { timeoutMs: reason.includes("time") ? 200 : 5_000 } });
  const us = await civic.resolve(live("Congress should act", AUSTIN));
  expect(holders(us)[0]).toBe("US Representative for TX-37: Tex Fictional");
  expect(us.notices.slice(0, 2)).toEqual([
    expect.stringContaining(`Census geocoder ${reason}`),
    expect.stringContaining(`Congress.gov ${reason}`),
  ]);
  const uk = await civic.resolve(live("Parliament should act", "IP1 1ZZ"));
  expect([titles(uk)[0], uk.notices[0]]).toEqual(["Your MP", expect.stringContaining(`postcodes.io ${reason}`)]);
});

test("stopping a request ends its look-up", async () => {
  const stop = new AbortController();
  const census = (_: URL, response: ServerResponse) =>
    response.writeHead(200).write("{", () => stop.abort(new Error("Stopped")));
  const { civic } = await setUp({ handlers: { census } });
  await expect(civic.resolve({ ...live("Congress should act", AUSTIN), signal: stop.signal })).rejects.toThrow(
    "Stopped",
  );
});
