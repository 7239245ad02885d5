import { describe, expect, test } from "vitest";
import { about, setUp, titles } from "./set-up";

async function assess(complaint: string) {
  const { questions, inferred_context: context } = await (await setUp()).civic.assess(about(complaint));
  return { questions, context, asked: questions.map(({ id }) => id) };
}

test.each([
  "It should be a crime for the council to fell healthy trees",
  "Make fly tipping punishable by prison",
  "Put a water fountain in every school",
  "All hospitals must offer free parking",
  "Give police more powers to seize dangerous dogs",
  "Officially recognise lollipop ladies as key staff",
  "Extend free bus passes to apprentices",
  "Abolish council tax for foster parents",
  "Increase funding for cancer research",
])("%s is for the nation, with no question", async (complaint) => {
  const { asked, context } = await assess(complaint);
  expect([asked, context.detected_scope, context.detected_target_type]).toEqual([[], "national", "government"]);
});

test.each([
  "my water bill is a joke",
  "my paycheck was short. again",
  "Get rid of the dress code",
  "let us use our phones at lunch",
  "Defund the arts commission",
  "Cut off funds for the zoo",
  "Lower the sales tax",
  "my bus pass never works",
  "all the schools here are falling down",
  "the city should make it illegal to park on lawns",
])("%s does not say who decides, so it gets a question", async (complaint) => {
  expect((await assess(complaint)).asked).not.toEqual([]);
});

test.each([
  ["Bars in Denver keep turning away wheelchair users", ["target_type"]],
  ["Shops in Tulsa overcharge tourists", ["target_type"]],
  ["Noise from bars in Austin keeps us awake", []],
  ["Denver should ban bars from turning away guide dogs", []],
])("%s asks %j", async (complaint, asked) => {
  expect((await assess(complaint)).asked).toEqual(asked);
});

describe("a name that is both a city and a state", () => {
  const complaint = "New York treats small businesses terribly";

  test("is asked about when nothing tells which", async () => {
    const { questions } = await assess(complaint);
    expect(questions).toMatchObject([{ id: "location", question: "Which New York do you mean?" }]);
    expect(questions[0].options.map(({ value }) => value).sort()).toEqual([
      "city:5128581",
      "nationwide",
      "state:US.NY",
    ]);
  });

  test.each([
    ["city:5128581", "local"],
    ["state:US.NY", "state"],
  ])("answered with %s is a %s matter", async (location, scope) => {
    const { inferred_context } = await (await setUp()).civic.resolve(about(complaint, { answers: { location } }));
    expect([inferred_context.location_id, inferred_context.detected_scope]).toEqual([location, scope]);
  });
});

test.each([
  ["New York subway is filthy", "New York City, NY"],
  ["New York should legalize ferrets", "New York, United States"],
  ["university of bath lost my thesis", "Bath, England, United Kingdom"],
  ["pheonix has no shade at bus stops", "Phoenix, AZ"],
  ["san fransisco rents are absurd", "San Francisco, CA"],
  ["Nebraskas prisons are overcrowded", "Nebraska, United States"],
  ["cali gas prices are nuts", "California, United States"],
  ["lewisham never empties the bins", "Lewisham, England, United Kingdom"],
  ["parking in hackney is a nightmare", "Hackney, England, United Kingdom"],
  ["Clean up the Kankakee River", "Kankakee, IL"],
  ["the buses in Normal run late", "Normal, IL"],
  ["Springfield 62704 needs buses", "Springfield, IL"],
])("%s is about %s, with no question", async (complaint, place) => {
  const { asked, context } = await assess(complaint);
  expect([context.detected_location, asked]).toEqual([place, []]);
});

test.each([
  "Nobody should freeze in Mobile homes",
  "hackney carriage fares are too high",
  "Chicano studies got cut",
  "Brent Smith should resign",
  "Save Wilson Park",
])("%s names no place", async (complaint) => {
  expect((await assess(complaint)).context.detected_location).toBeNull();
});

describe("a ZIP code or postcode in the complaint", () => {
  test.each([
    ["potholes everywhere in 60614", "US"],
    ["my zip is 48201 and the water is brown", "US"],
    ["we're in SE15 and the bins are never emptied", "GB"],
    ["streetlights out at ls6 2ab", "GB"],
  ])("%s has said where", async (complaint, country) => {
    const { asked, context } = await assess(complaint);
    expect([asked, context.country_code, context.detected_scope]).toEqual([[], country, "local"]);
  });

  test.each([
    "potholes in 12500 streets",
    "I was fined 10250 for parking",
    "I live at 12345 Elm Street and the sidewalk is broken",
    "traffic near M25 is awful",
    "the M6 5pm traffic is awful",
  ])("%s holds none", async (complaint) => {
    expect((await assess(complaint)).asked[0]).toBe("location");
  });

  test("outranks a saved place in another state", async () => {
    const userLocation = { country_code: "US", name: "Denver" };
    const { civic } = await setUp();
    expect(titles(await civic.resolve(about("potholes everywhere in 60614", { userLocation })))).toContain(
      "Mayor of Chicago",
    );
    expect(titles(await civic.resolve(about("potholes everywhere in 80205", { userLocation })))).toContain(
      "Mayor of Denver",
    );
  });

  test("keeps the result local, and stands in for an address", async () => {
    const result = await (await setUp()).civic.resolve(about("potholes everywhere in 48201"));
    expect(titles(result)).toContain("Your mayor");
    expect(result.offices.map(({ level }) => level)).not.toContain("federal");
    expect(result.offer_town).toBe(true);
    expect(result.notices).toContain("To find a district by ZIP code, download the rosters in Settings.");
  });
});
