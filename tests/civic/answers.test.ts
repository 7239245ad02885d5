import { describe, expect, test } from "vitest";
import { resolverFor } from "@/lib/civic/jurisdictions/resolvers";
import { markedEncoder } from "./marked-encoder";
import { about, setUp as setUpWith, titles } from "./set-up";

const RENT = "rent is out of control";
const TUITION = "tuition hikes are destroying students";
const { encoder } = markedEncoder([
  `local/state/national government/corporate rent {${RENT}}`,
  `national/state/local government/institutional universities {${TUITION}}`,
  "national government other {<Congress> should act}",
  "national corporate work {<Amazon> workers deserve better}",
  "national corporate other {<Acme Water Company> overcharges us}",
  "local institutional universities {<University of Vermont> cut our program}",
  "national government noise {<the FAA> ignores the noise}",
  "local government roads {[Portland] never plows}",
  "local government roads {[Denver] never plows}",
  "local government other {<The mayor> should act}",
  "local government roads {fix the potholes}",
]);
const setUp = () => setUpWith({ encoder });

test.each([
  [RENT, { location: "Portland, Maine" }, "local", "Mayor of Portland"],
  [RENT, { location: "city:5391959", target_type: "government" }, "local", "Mayor of San Francisco"],
  [RENT, { location: "Brooklyn" }, "local", "Mayor of New York City"],
  [RENT, { location: "Cook County, IL" }, "local", "Governing board of Cook County"],
  [RENT, { location: "Oregon" }, "state", "Governor of Oregon"],
  [RENT, { location: "nationwide" }, "national", "Your US representative"],
  [RENT, { location: "the whole country" }, "national", "Your US representative"],
  [RENT, { location: "Leeds" }, "local", "Leeds City Council"],
  [RENT, { location: "London" }, "local", "Your London borough council"],
  [RENT, { location: "Scotland" }, "state", "First Minister of Scotland"],
  [RENT, { location: "Denver", scope: "state" }, "state", "Governor of Colorado"],
  [RENT, { location: "Denver", target_type: "corporate" }, "local", "Your landlord or property manager"],
  [RENT, { target_type: "other" }, "local", "Board or leadership of the organisation"],
  [RENT, { scope: "local" }, "local", "Your mayor"],
  [RENT, {}, "national", "Your US representative"],
  [TUITION, { scope: "institution" }, "local", "Head of your university or college"],
  [TUITION, { scope: "state" }, "state", "Your governor"],
  [TUITION, {}, "national", "Your US representative"],
  ["Congress should act", { location: "Cheyenne" }, "national", "US Representative for WY (at large)"],
  ["Amazon workers deserve better", {}, "national", "Chief executive, Amazon"],
  ["Amazon workers deserve better", { target_type: "government" }, "national", "Your US representative"],
  ["Acme Water Company overcharges us", {}, "national", "Chief executive, Acme Water Company"],
  ["University of Vermont cut our program", {}, "local", "Head, University of Vermont"],
  ["the FAA ignores the noise", {}, "national", "Federal Aviation Administration (FAA)"],
  ["Portland never plows", { location: "Maine" }, "local", "Mayor of Portland"],
  ["Denver never plows", { location: "Boise" }, "local", "Mayor of Boise"],
])("%s with %o is %s, for %s", async (complaint, answers, scope, title) => {
  const result = await (await setUp()).civic.resolve(about(complaint, { answers }));
  expect([result.inferred_context.detected_scope, titles(result)[0]]).toEqual([scope, title]);
});

test("the mayor of no named town is Your mayor, with an offer to add the town", async () => {
  const { civic } = await setUp();
  expect(await civic.resolve(about("The mayor should act"))).toMatchObject({
    offer_town: true,
    offices: [{ title: "Your mayor" }, {}],
  });
  expect(await civic.resolve(about("The mayor should act", { answers: { location: "Tulsa" } }))).toMatchObject({
    offer_town: false,
  });
});

test("a plainly local matter with no place keeps the mayor above the national offices", async () => {
  const result = await (await setUp()).civic.resolve(about("fix the potholes"));
  expect(titles(result)).toEqual(expect.arrayContaining(["Your mayor", "Your US senators"]));
  expect(result.offer_town).toBe(true);
});

test("a country with no resolver has no offices, and says so", async () => {
  const result = await (await setUp()).civic.resolve(about(RENT, { answers: { location: "Lisbon" } }));
  expect(result).toMatchObject({
    offices: [],
    notices: [expect.stringContaining("Portugal")],
    inferred_context: { country_code: "PT" },
  });
});

test.each([
  ["US", ["city", "county", "state", "congressional_district", "federal"], "zip"],
  ["GB", ["council", "devolved", "constituency", "parliament"], null],
  ["FR", ["city", "region", "country"], null],
])("the resolver for %s has its own levels and places", async (country, levels, offline) => {
  const resolver = resolverFor(country);
  expect([resolver.getJurisdictionLevels(), resolver.getDeliveryCapabilities().districtFrom.offline]).toEqual([
    levels,
    offline,
  ]);
  expect(new Set((await resolver.searchLocations({ q: "par" })).map((area) => area.country))).toEqual(
    new Set([country]),
  );
});

test("two towns of one name have offices with different ids", async () => {
  const { civic } = await setUp();
  const id = async (location: string) => (await civic.resolve(about(RENT, { answers: { location } }))).offices[0].id;
  expect(await id("Portland, OR")).not.toBe(await id("Portland, ME"));
});

test.each([
  ["60614", "US", "Mayor of Chicago"],
  ["my zip is 05401", "US", "Your mayor"],
  ["Burlington 05401", "US", "Mayor of Burlington"],
  ["LS6 2AB", "GB", "council"],
  ["ls6", "GB", "council"],
])("the postal code %j is a whole answer to where", async (location, country, title) => {
  const { civic } = await setUp();
  const request = about("fix the potholes", { answers: { location } });
  const result = await civic.resolve(request);
  expect((await civic.assess(request)).questions).toEqual([]);
  expect(result.inferred_context).toMatchObject({ country_code: country, detected_scope: "local" });
  expect(titles(result).slice(0, 2).join().toLowerCase()).toContain(title.toLowerCase());
});

test("a postal code picks among namesakes", async () => {
  const { inferred_context } = await (
    await setUp()
  ).civic.resolve(about("Portland never plows", { answers: { location: "04101" } }));
  expect(inferred_context.detected_location).toBe("Portland, ME");
});

test("a place that is not found is refused in words for a person", async () => {
  await expect((await setUp()).civic.resolve(about(RENT, { answers: { location: "Xyzzyville" } }))).rejects.toThrow(
    'The place "Xyzzyville" was not found. Check the spelling, or try the nearest larger town, a postal code or "nationwide".',
  );
});

describe("after an answer", () => {
  test.each([
    ["Denver", []],
    ["nationwide", []],
    ["Springfield", ["Which Springfield do you mean?"]],
    ["Qwzxville", ['I could not find "Qwzxville". Where is this happening?']],
  ])("of %s, it asks %j", async (location, asked) => {
    const { questions } = await (await setUp()).civic.assess(about(RENT, { answers: { location } }));
    expect(questions.map(({ question }) => question)).toEqual(asked);
  });

  test("a shared name that is not settled takes the largest, and says so", async () => {
    const { notices } = await (await setUp()).civic.resolve(about(RENT, { answers: { location: "Portland" } }));
    expect(notices[0]).toContain("Portland, OR");
  });
});

test.each([
  [about(" \n\u200b"), "invalid_request", "The complaint is empty"],
  [about("a".repeat(100_001)), "too_large", "100,000"],
  [about(RENT, { answers: { location: "Qwzxville" } }), "invalid_request", '"Qwzxville" was not found'],
  [about(RENT, { answers: { scope: "galactic" } }), "invalid_request", '"galactic" is not an option for scope'],
  [
    about(RENT, { answers: { target_type: "toString" } }),
    "invalid_request",
    '"toString" is not an option for target_type',
  ],
  [about(RENT, { userLocation: { country_code: "QQ" } }), "invalid_request", '"QQ" is not a country code'],
])("bad request %# is refused by name", async (request, code, message) => {
  await expect((await setUp()).civic.resolve(request)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test("a local complaint with an address is not sent to national offices too", async () => {
  const complaint = "the bins are never emptied";
  const { civic } = await setUpWith(markedEncoder([`local government waste {${complaint}}`]));
  const levels = async (more) => (await civic.resolve(about(complaint, more))).offices.map(({ level }) => level);
  expect(await levels({})).toContain("parliament");
  expect(await levels({ address: "IP1 2DE" })).not.toContain("parliament");
});
