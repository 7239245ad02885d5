import { describe, expect, test } from "vitest";
import { questionSchema } from "@/lib/protocol/question";
import { about, setUp } from "./set-up";

const SAN_FRANCISCO = { country_code: "US", name: "San Francisco" };

async function assess(...request: Parameters<typeof about>) {
  const assessment = await (await setUp()).civic.assess(about(...request));
  return { ...assessment, context: assessment.inferred_context, asked: assessment.questions.map(({ id }) => id) };
}

describe("a complaint that says enough gets no question", () => {
  test.each([
    [
      "SF's 28-day housing policy makes it impossible to help homeless people get permanent housing",
      "San Francisco, CA",
      "local",
      "government",
    ],
    ["congress should act", null, "national", "government"],
    ["student debt crisis", null, "national", "government"],
    ["Amazon workers deserve better", null, "national", "corporate"],
    ["The mayor should reopen the pool", null, "local", "government"],
    ["my landlord ignores the leak", null, "local", "corporate"],
    ["our HOA banned clotheslines", null, "local", "other"],
    ["Congress should rein in Ticketmaster", null, "national", "government"],
    ["the FBI should investigate the mayor of Newark", "Newark, NJ", "national", "government"],
    ["Uber must obey the new law", null, "national", "corporate"],
    ["chase closed my account without a word", null, "national", "corporate"],
    ["UCLA keeps cancelling required classes", "Los Angeles, CA", "local", "institutional"],
    ["Vermont should fund its rural clinics", "Vermont, United States", "state", "government"],
    ["floridians cannot insure their homes", "Florida, United States", "state", "government"],
    ["Congress must stop arming Saudi Arabia", "Saudi Arabia", "international", "government"],
    ["New York needs more bike lanes and trash cans", "New York City, NY", "local", "government"],
    ["the governor of New York vetoed it", "New York, United States", "state", "government"],
  ])("%s", async (complaint, location, scope, target) => {
    const { asked, context } = await assess(complaint);
    expect([asked, context.detected_location, context.detected_scope, context.detected_target_type]).toEqual([
      [],
      location,
      scope,
      target,
    ]);
  });
});

describe("questions", () => {
  test.each(["rent is out of control and landlords are getting away with murder", "landlords keep jacking up rents"])(
    "%s asks where, then who",
    async (complaint) => {
      const { questions, assumptions } = await assess(complaint);
      expect(questions).toMatchObject([
        { id: "location", type: "location_picker", preselected: null, required: true, fact: "place" },
        { id: "target_type", type: "single_choice", preselected: "government" },
      ]);
      expect(questions[0].options.map(({ value }) => value)).toEqual(["nationwide"]);
      expect(questions[1].options).toContainEqual(
        expect.objectContaining({ value: "corporate", label: "The landlord" }),
      );
      expect(assumptions.map(({ text }) => text)).toEqual(["Assuming Nationwide", "Assuming government officials"]);
    },
  );

  test.each(["tuition hikes are destroying students", "college tuition is a racket"])(
    "%s asks at what level",
    async (complaint) => {
      const { questions } = await assess(complaint);
      expect(questions).toMatchObject([{ id: "scope", type: "chips", preselected: "national" }]);
      expect(questions[0].options.map(({ value }) => value)).toEqual(["institution", "state", "national"]);
    },
  );

  test.each(["housing crisis", "fix the roads", "the swings in the park are broken"])(
    "%s asks where",
    async (complaint) => {
      const { asked, context } = await assess(complaint);
      expect([asked[0], context.detected_scope, context.detected_target_type]).toEqual([
        "location",
        "local",
        "government",
      ]);
    },
  );

  test.each(["Springfield", "Portland", "Cambridge", "Birmingham", "Orange County"])(
    "%s is shared, so its namesakes are offered",
    async (name) => {
      const [question] = (await assess(`the potholes in ${name} never get filled`)).questions;
      expect(question.question).toBe(`Which ${name} do you mean?`);
      expect(question.options.length).toBeGreaterThan(2);
      expect(question.preselected).toBe(question.options[0].value);
      expect(question.options.at(-1)?.value).toBe("nationwide");
    },
  );

  test.each(["housing crisis", "tuition hikes", "Springfield needs buses"])(
    "those on %s can be explained",
    async (complaint) => {
      const { questions } = await assess(complaint);
      expect(questions.length).toBeGreaterThan(0);
      for (const question of questions)
        expect(questionSchema.required({ why: true, plain: true }).parse(question)).toEqual(question);
    },
  );

  test("the threshold decides how sure is sure enough", async () => {
    const asked = async (threshold: number, complaint: string) =>
      (await (await setUp({ threshold })).civic.assess(about(complaint))).questions.map(({ id }) => id);
    expect(await asked(0, "housing crisis")).toEqual([]);
    expect(await asked(0.9, "The mayor should reopen the pool")).toEqual(["location"]);
  });
});

describe("whether there is a question", () => {
  test.each([
    "Make Heirloom Seed Swaps Exempt From Import Duty",
    "fund research into narcolepsy",
    "Ban the keeping of otters as pets",
    "Make councils publish their contracts",
    "the governor should veto it",
    "tell the sheriff to release the video",
    "my university lost my transcript",
    "Mercy Hospital closed its pharmacy",
  ])("%s gets none", async (complaint) => {
    expect((await assess(complaint)).asked).toEqual([]);
  });

  test.each([
    ["Make chess a required class in schools", "location"],
    ["Justice for Victoria", "location"],
    ["Cheaper University Fees", "scope"],
    ["the governor ignored the flood", "location"],
    ["the hospital in Springfield lost my records", "location"],
  ])("%s gets one on its %s", async (complaint, point) => {
    const { asked, context } = await assess(complaint);
    expect(asked[0]).toBe(point);
    expect(context.confidences[point]).toBeLessThan(0.7);
  });

  test.each([
    ["Quillo keeps charging my card", "Chief executive, Quillo"],
    ["Tell Brandex to refund its customers", "Chief executive, Brandex"],
  ])("%s names a company that is in no list", async (complaint, title) => {
    const { offices } = await (await setUp()).civic.resolve(about(complaint));
    expect(offices[0].title).toBe(title);
  });
});

describe("a saved place", () => {
  test("makes local the best guess, and is not asked for", async () => {
    const { context, questions } = await assess("rent is too high", { userLocation: SAN_FRANCISCO });
    expect(context).toMatchObject({ detected_location: "San Francisco, CA", detected_scope: "local" });
    expect(questions).toMatchObject([{ id: "scope", preselected: "local" }]);
  });

  test.each([
    ["Portland never plows", { country_code: "US", name: "Bangor, Maine" }, "Portland, ME"],
    ["Birmingham never collects the trash", { country_code: "us" }, "Birmingham, AL"],
    ["Birmingham never collects the trash", { country_code: "UK" }, "Birmingham, England, United Kingdom"],
    ["Denver never plows", SAN_FRANCISCO, "Denver, CO"],
    ["the governor should resign", SAN_FRANCISCO, "California, United States"],
    ["fix the roads", { country_code: "US", name: "Portland", id: "city:4975802" }, "Portland, ME"],
  ])("%s, from %o, is about %s", async (complaint, userLocation, place) => {
    const { context, asked } = await assess(complaint, { userLocation });
    expect([context.detected_location, asked]).toEqual([place, []]);
  });

  test.each(["Springfield", "Qwzxville"])("called %s does not settle where", async (name) => {
    expect((await assess("fix the roads", { userLocation: { country_code: "US", name } })).asked).toEqual(["location"]);
  });
});

test.each([
  ["Kenya should fund its clinics", "GB", "KE"],
  ["Congress should act", "GB", "US"],
  ["the NHS is on its knees", "US", "GB"],
  ["my MP never replies", undefined, "GB"],
  ["my MP never replies", "CA", "CA"],
  ["a bus pass costs £90 now", undefined, "GB"],
  ["the city council never listens", undefined, "US"],
  ["fix the roads", "DE", "DE"],
  ["fix the roads", undefined, "US"],
  ["the UK should sanction Belarus", undefined, "GB"],
  ["the roads in Ghana are falling apart", undefined, "GH"],
  ["San Juan, Puerto Rico needs streetlights", undefined, "US"],
])("%s, from %s, is for %s to decide", async (complaint, home, country) => {
  const { context } = await assess(complaint, { userLocation: home ? { country_code: home } : undefined });
  expect(context.country_code).toBe(country);
});

test.each([
  "Police never come when we call",
  "Congress is useless",
  "Reading scores are falling",
  "Mobile coverage is bad",
  "the bus was late for the man",
  "University fees are too high",
  "Senator Jackson never answers us",
  "the potholes on Lincoln Avenue are huge",
  "Michael Jackson and Gary never answer",
  "the pool closes in August",
  "Howard University has rats",
  "Bank of America lost my deposit",
  "we cannot afford a nice bath or a turkey",
  "tell me or us if it is ok",
])("%s names no place", async (complaint) => {
  expect((await assess(complaint)).context.detected_location).toBeNull();
});

test.each([
  ["the buses in Reading are late", "Reading, England, United Kingdom"],
  ["reading pa needs a pool", "Reading, PA"],
  ["Mobile, Alabama floods", "Mobile, AL"],
  ["NYC rats are winning", "New York City, NY"],
  ["POTHOLES EVERYWHERE IN TULSA", "Tulsa, OK"],
  ["Fix The Broken Streetlights Across Downtown Tucson", "Tucson, AZ"],
  ["bombay floods every year", "Mumbai, Maharashtra, India"],
  ["the sidewalks in chicgo are cracked", "Chicago, IL"],
  ["Paris, Texas needs a clinic", "Paris, TX"],
  ["Hackney council ignores the damp", "Hackney, England, United Kingdom"],
  ["the benches in Central Park are rotting", "New York City, NY"],
  ["Reopen Cullompton Railway Station", "Cullompton, England, United Kingdom"],
  ["Kent County Council never grits the roads", "Kent, England, United Kingdom"],
  [`${"It is bad. ".repeat(5_000)}This is in Tulsa.`, "Tulsa, OK"],
])("a place is found in case %#", async (complaint, place) => {
  expect((await assess(complaint)).context.detected_location).toBe(place);
});

describe("a model's opinion", () => {
  const opinion = {
    location: "Oakland, California",
    location_confidence: 0.8,
    scope: "local",
    scope_confidence: 0.9,
    target_type: "government",
    target_type_confidence: 0.9,
    organization: null,
  };
  const complaint = "rents around Lake Merritt are absurd";

  test("refines a guess, and is asked for once however often the complaint comes back", async () => {
    const replies = [opinion, { ...opinion, location: "Denver" }];
    const { civic, generateObject } = await setUp({ kind: "remote", reply: () => replies.shift() });
    const { questions, inferred_context } = await civic.assess(about(complaint));
    expect([questions, inferred_context.detected_location]).toEqual([[], "Oakland, CA"]);
    expect((await civic.resolve(about(complaint))).inferred_context).toEqual(inferred_context);
    expect(generateObject).toHaveBeenCalledOnce();
  });

  test("does not overrule what the complaint states", async () => {
    const { civic } = await setUp({ kind: "remote", reply: () => ({ ...opinion, target_type: "other" }) });
    const { inferred_context } = await civic.assess(about("Congress must help Denver"));
    expect(inferred_context).toMatchObject({
      detected_location: "Denver, CO",
      detected_scope: "national",
      detected_target_type: "government",
    });
  });

  test.each([
    ["Zorbix", "Chief executive, Zorbix"],
    ["Globex", "Chief executive of the company"],
  ])("names the company %s only if the complaint does", async (organization, title) => {
    const { civic } = await setUp({
      kind: "remote",
      reply: () => ({ ...opinion, target_type: "corporate", organization }),
    });
    expect((await civic.resolve(about("zorbix ruined everything"))).offices[0].title).toBe(title);
  });

  test.each([
    null,
    "yes",
    { needs_clarification: true, questions: [] },
    { ...opinion, scope: "galactic" },
    { ...opinion, scope_confidence: 7 },
  ])("of %j is ignored", async (reply) => {
    const { civic } = await setUp({ kind: "remote", reply: () => reply });
    expect((await civic.assess(about("housing crisis"))).questions).toEqual((await assess("housing crisis")).questions);
  });

  test("that doubts everything and invents a town still gives two questions", async () => {
    const doubts = { ...opinion, location: "Qwzxville", scope_confidence: 0, target_type_confidence: 0 };
    const { civic } = await setUp({ kind: "remote", reply: () => doubts });
    expect((await civic.assess(about(complaint))).questions.map(({ id }) => id)).toEqual(["location", "target_type"]);
  });

  test("that a matter is local, and not national, makes the place a question", async () => {
    const { civic } = await setUp({ kind: "remote", reply: () => ({ ...opinion, location: null }) });
    expect((await civic.assess(about("ban fireworks"))).questions.map(({ id }) => id)).toEqual(["location"]);
  });

  test("is not waited for when the model is embedded", async () => {
    const { civic, generateObject } = await setUp({ kind: "embedded", reply: () => opinion });
    await civic.assess(about(complaint));
    expect(generateObject).not.toHaveBeenCalled();
  });
});
