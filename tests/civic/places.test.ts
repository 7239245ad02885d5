import { describe, expect, test } from "vitest";
import { loadGazetteer } from "@/lib/civic/places/load-gazetteer";
import { DEMONYMS } from "@/lib/civic/places/demonyms";
import { NICKNAMES } from "@/lib/civic/places/place-names";
import { PACKS } from "@/lib/civic/countries/packs";
import { listOf } from "@/lib/civic/text/phrase-table";
import { setUp } from "./set-up";

describe("place search", () => {
  test.each([
    [{ q: "san fr" }, "San Francisco, CA"],
    [{ q: "SF" }, "San Francisco, CA"],
    [{ q: "nyc" }, "New York City, NY"],
    [{ q: "Philly" }, "Philadelphia, PA"],
    [{ q: "München" }, "Munich, Bavaria, Germany"],
    [{ q: "montreal" }, "Montréal, Quebec, Canada"],
    [{ q: "東京" }, "Tokyo, Japan"],
    [{ q: "chicgo" }, "Chicago, IL"],
    [{ q: "seatlte" }, "Seattle, WA"],
    [{ q: "saint louis" }, "St. Louis, MO"],
    [{ q: "portland, me" }, "Portland, ME"],
    [{ q: "paris tex" }, "Paris, TX"],
    [{ q: "cook county" }, "Cook County, IL"],
    [{ q: "TX" }, "Texas, United States"],
    [{ q: "germ" }, "Germany"],
    [{ q: "uk" }, "United Kingdom"],
    [{ q: "london", country: "ca" }, "London, Ontario, Canada"],
    [{ q: "new york", scope: "local" }, "New York City, NY"],
    [{ q: "georgia", scope: "national" }, "Georgia"],
    [{ q: "wash", scope: "state" }, "Washington, United States"],
  ])("%o gives %s first", async (query, place) => {
    const { civic } = await setUp();
    const [first] = await civic.searchLocations(query);
    expect(first.display_name).toBe(place);
    expect(await civic.findPlace(first.id)).toEqual(first);
  });

  test.each(["", "  ", "?!", "qwzxqwzx"])("%j finds nothing", async (q) => {
    expect(await (await setUp()).civic.searchLocations({ q })).toEqual([]);
  });

  test.each([
    [{ q: "a", country: "Narnia" }, '"Narnia" is not a country code'],
    [{ q: "a", scope: "galactic" }, '"galactic" is not a scope'],
  ])("%o is refused", async (query, message) => {
    await expect((await setUp()).civic.searchLocations(query)).rejects.toThrow(message);
  });
});

test.each([
  ["Oakland", "Oakland, CA"],
  ["portland maine", "Portland, ME"],
  ["Portland, OR, USA", "Portland, OR"],
  ["I live in Austin, Texas", "Austin, TX"],
  ["it's in reading", "Reading, England, United Kingdom"],
  ["here in denver actually", "Denver, CO"],
  ["San Fransisco", "San Francisco, CA"],
  ["LA", "Los Angeles, CA"],
  ["pa", "Pennsylvania, United States"],
  ["Washington, D.C.", "Washington, DC"],
  ["Leeds, England, United Kingdom", "Leeds, England, United Kingdom"],
  ["Chicago, Texas", undefined],
  ["Narnia", undefined],
  ["Middle Earth", undefined],
  ["no", undefined],
  ["I have no idea", undefined],
  ["city:0", undefined],
  ["constructor", undefined],
])("the typed place %j is %s", async (typed, place) => {
  expect((await (await setUp()).civic.findPlace(typed))?.display_name).toBe(place);
});

test("every place that a word list refers to exists", async () => {
  const { civic } = await setUp();
  const gazetteer = await loadGazetteer();
  expect([...NICKNAMES.map(([id]) => id), ...DEMONYMS.values()].filter((id) => !gazetteer.byId(id))).toEqual([]);
  for (const { names, country } of PACKS.flatMap(({ country, names }) =>
    names.map((group) => ({ ...group, country })),
  )) {
    for (const place of listOf(names).flatMap((entry) => entry.split("@")[1] ?? [])) {
      expect([place, (await civic.findPlace(place))?.country_code]).toEqual([place, country]);
    }
  }
});
