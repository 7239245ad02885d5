import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findSentences } from "@/lib/civic/text/sentences";
import { questionSchema } from "@/lib/protocol/question";
import { encoderOff } from "../support/encoders";
import { markedEncoder } from "./marked-encoder";
import { about, setUp, titles } from "./set-up";

// What the code makes of a reading. The encoder here reads each complaint as it is marked.

const ROADS = "local government roads";
const RENT = "local/state/national government/corporate rent {rent is out of control}";
const TUITION = "local/state/national government/institutional universities {tuition hikes are destroying students}";
const SAN_FRANCISCO = { country_code: "US", name: "San Francisco" };

async function read(line: string, { chances = {}, threshold = 0.7, ...more } = {}) {
  const { encoder, texts } = markedEncoder([line], { chances });
  const { civic } = await setUp({ encoder, threshold });
  const request = about(texts[0], more);
  const { questions, assumptions, inferred_context: context } = await civic.assess(request);
  return {
    questions,
    assumptions,
    context,
    place: context.detected_location,
    asked: questions.map(({ id }) => id),
    options: questions[0]?.options.map(({ label }) => label),
    result: await civic.resolve(request),
  };
}

describe("the place", () => {
  test.each([
    ["I work in Manchester but live in [Bolton], and {my bins are never emptied}", "Bolton, England, United Kingdom"],
    ["I grew up in Mexico and {the roads in [Phoenix] are awful}", "Phoenix, AZ"],
    ["{[reading pa] needs a pool}", "Reading, PA"],
    ["{[Portland, Maine] never plows}", "Portland, ME"],
    ["{[Portland] never plows}, and that is a shame for [Maine]", "Portland, ME"],
    ["{The energy in [Tulsa] and the police are fine, but not the roads}", "Tulsa, OK"],
    ["{[SF]'s roads are bad}", "San Francisco, CA"],
    ["{the sidewalks in [chicgo] are cracked}", "Chicago, IL"],
    ["{[bombay] floods every year}", "Mumbai, Maharashtra, India"],
    ["{the roads in [North Texas] are bad}", "Texas, United States"],
    ["{the roads in [South Dallas] are bad}", "Dallas, TX"],
    ["{the roads in [Bed Stuy] are bad}", "New York City, NY"],
    ["{the roads in [Zorb Heights], [Houston] are bad}", "Houston, TX"],
    ["{the roads in [Hackney, London] are bad}", "Hackney, England, United Kingdom"],
    ["{the benches in Central Park are rotting}", "New York City, NY"],
    ["{<Kent County Council> never grits the pavements}", "Kent, England, United Kingdom"],
    ["{[New York] never fills its potholes}", "New York City, NY"],
    ["I live in ^Tulsa^ and {the roads are bad}", "Tulsa, OK"],
    ["{the council never empties the bins in [Birmingham]}", "Birmingham, England, United Kingdom"],
    [`${"It is bad. ".repeat(5_000)}{The roads in [Tulsa] are the worst}.`, "Tulsa, OK"],
  ])("of case %# is found with no question", async (marked, expected) => {
    const { place, asked } = await read(`${ROADS} ${marked}`);
    expect([place, asked]).toEqual([expected, []]);
  });

  test("is not one that is only named", async () => {
    const { place, options } = await read(`${ROADS} My sister in Denver agrees that {our roads are bad}`);
    expect([place, options]).toEqual([null, ["Nationwide"]]);
  });

  test("is not a country that may only be mentioned", async () => {
    const line = `${ROADS} I came from [Mexico], and {our roads are bad}`;
    const { place, asked, context } = await read(line, { chances: { Mexico: 0.2 } });
    expect([place, asked, context.country_code]).toEqual([null, ["location"], "US"]);
  });

  test("is left out of a national matter when it is in doubt", async () => {
    const line = "national government guns I was in [Tulsa] when I heard. {<Congress> must act}";
    expect(await read(line, { chances: { Tulsa: 0.2 } })).toMatchObject({ place: null, asked: [] });
  });

  test("is asked for, with both as options, when two are plausible", async () => {
    const line = `${ROADS} Between [Tulsa] and [Boise], {the roads are bad}`;
    const { options, questions } = await read(line, { chances: { Tulsa: 0.45, Boise: 0.6 } });
    expect([questions[0].question, options]).toEqual([
      "Where is this happening?",
      ["Boise, ID", "Tulsa, OK", "Nationwide"],
    ]);
    expect((await read(line, { chances: { Tulsa: 0.2 } })).asked).toEqual([]);
  });

  test.each([
    ["I work in Denver, but {the roads in [Xyzzyville] are bad}", "Xyzzyville", []],
    ["{the roads in [Xyzzyville, Ohio] are bad}", "Xyzzyville", ["Ohio, United States"]],
    ["{the roads in [Xyzzyville Ohio] are bad}", "Xyzzyville", ["Ohio, United States"]],
    ["{the roads in [Chicago, Idaho] are bad}", "Chicago", ["Idaho, United States"]],
  ])("of %j is not listed, so it is asked for", async (marked, name, offered) => {
    const { questions, options, result } = await read(`${ROADS} ${marked}`, { userLocation: SAN_FRANCISCO });
    expect(questions[0].question).toBe(`I could not find "${name}". Where is this happening?`);
    expect(options).toEqual([...offered, "Nationwide"]);
    expect(result.notices[0]).toContain(name);
  });

  test.each(["Springfield", "Portland", "Orange County", "Richmond"])(
    "%s has namesakes that can be told apart",
    async (name) => {
      const { questions, options } = await read(`${ROADS} {[${name}] is falling apart}`);
      expect(questions[0]).toMatchObject({
        question: `Which ${name} do you mean?`,
        preselected: questions[0].options[0].value,
      });
      expect(new Set(options).size).toBe(options.length);
      expect(options.length).toBeGreaterThan(2);
    },
  );

  test("is asked for when it is shared, even if a company is blamed", async () => {
    expect((await read("local corporate water {<Acme Water> cut us off in [Springfield]}")).asked).toEqual([
      "location",
    ]);
  });

  test.each([
    ["{the roads near 60614 are bad}", "Chicago, IL", "US"],
    ["{the roads are bad} in LS6 2AB", null, "GB"],
  ])("of %j is given by its postal code", async (marked, expected, country) => {
    const { place, asked, context } = await read(`${ROADS} ${marked}`);
    expect([place, asked, context.country_code]).toEqual([expected, [], country]);
  });
});

test.each([
  ["national government other {<congress> should act}", null, "national", "government"],
  ["national government student_debt {student debt crisis}", null, "national", "government"],
  ["national corporate work {<Amazon> workers deserve better}", null, "national", "corporate"],
  ["local government parks {<The mayor> should reopen the pool}", null, "local", "government"],
  ["local corporate housing_repairs {<my landlord> ignores the leak}", null, "local", "corporate"],
  ["local institutional universities {<UCLA> cancels classes}", "Los Angeles, CA", "local", "institutional"],
  ["national government rent {<SF>'s housing policy fails}", "San Francisco, CA", "local", "government"],
  ["local corporate water {<NYCHA> cut our hot water}", "New York City, NY", "local", "government"],
  ["state government taxes {[New York] taxes too much}", "New York, United States", "state", "government"],
  [
    "state government insurance {[floridians] cannot insure their homes}",
    "Florida, United States",
    "state",
    "government",
  ],
  ["local/state government schools {[Tulsa] schools are crowded}", "Tulsa, OK", "local", "government"],
  ["state government rail {trains in [England] cost too much}", "England, United Kingdom", "national", "government"],
  [
    "international government foreign_policy {<Congress> must stop arming [Saudi Arabia]}",
    "Saudi Arabia",
    "international",
    "government",
  ],
])("%j gets no question", async (line, ...expected) => {
  const { asked, place, context } = await read(line);
  expect([asked, place, context.detected_scope, context.detected_target_type]).toEqual([[], ...expected]);
});

describe("questions", () => {
  test("a vague matter asks where, then who", async () => {
    const { questions, assumptions } = await read(RENT);
    expect(questions).toMatchObject([
      { id: "location", type: "location_picker", preselected: null, required: true, fact: "place" },
      { id: "target_type", type: "single_choice", preselected: "government" },
    ]);
    expect(questions[1].options).toContainEqual(expect.objectContaining({ value: "corporate", label: "The landlord" }));
    expect(assumptions.map(({ text }) => text)).toEqual(["Assuming Nationwide", "Assuming government officials"]);
  });

  test("a matter that no town decides asks at what level", async () => {
    const { questions } = await read(TUITION);
    expect(questions).toMatchObject([{ id: "scope", type: "chips", preselected: "national" }]);
    expect(questions[0].options.map(({ value }) => value)).toEqual(["institution", "state", "national"]);
  });

  test.each([RENT, TUITION, `${ROADS} {[Springfield] needs buses}`])("those on %j can be explained", async (line) => {
    const { questions } = await read(line);
    expect(questions.length).toBeGreaterThan(0);
    for (const question of questions)
      expect(questionSchema.required({ why: true, plain: true }).parse(question)).toEqual(question);
  });

  test("the threshold decides how sure is sure enough", async () => {
    expect((await read(RENT, { threshold: 0 })).asked).toEqual([]);
    expect((await read("local government parks {<The mayor> should act}", { threshold: 0.9 })).asked).toEqual([
      "location",
    ]);
  });
});

describe("a saved place", () => {
  test("makes local the best guess, and is not asked for", async () => {
    const { context, questions } = await read(RENT, { userLocation: SAN_FRANCISCO });
    expect(context).toMatchObject({ detected_location: "San Francisco, CA", detected_scope: "local" });
    expect(questions).toMatchObject([{ id: "scope", preselected: "local" }]);
  });

  test.each([
    ["{[Portland] never plows}", { country_code: "US", name: "Bangor, Maine" }, "Portland, ME"],
    ["{[Birmingham] never collects the trash}", { country_code: "us" }, "Birmingham, AL"],
    ["{[Birmingham] never collects the trash}", { country_code: "UK" }, "Birmingham, England, United Kingdom"],
    ["{[Denver] never plows}", SAN_FRANCISCO, "Denver, CO"],
    ["{fix the roads}", { country_code: "US", name: "Portland", id: "city:4975802" }, "Portland, ME"],
  ])("%s, from %o, is about %s", async (marked, userLocation, expected) => {
    const { place, asked } = await read(`${ROADS} ${marked}`, { userLocation });
    expect([place, asked]).toEqual([expected, []]);
  });

  test.each(["Springfield", "Qwzxville"])("called %s does not settle where", async (name) => {
    expect((await read(`${ROADS} {fix the roads}`, { userLocation: { country_code: "US", name } })).asked).toEqual([
      "location",
    ]);
  });
});

test("a national demand goes to the writer's own representatives", async () => {
  const { result } = await read(
    "national government environment From ^Austin^: {<Congress> should send aid to [California]}",
  );
  expect(titles(result).join()).toContain("Texas");
  expect(titles(result).join()).not.toContain("California");
});

test.each([
  ["{[Kenya] should fund its clinics}", "GB", "KE"],
  ["{<Congress> should act}", "GB", "US"],
  ["{<the NHS> is on its knees}", "US", "GB"],
  ["{a bus pass costs £90 now}", undefined, "GB"],
  ["{the council never sweeps the pavements}", undefined, "GB"],
  ["{the city never fixes the sidewalks}", undefined, "US"],
  ["{fix the roads}", "DE", "DE"],
  ["{fix the roads}", undefined, "US"],
  ["{[San Juan, Puerto Rico] needs streetlights}", undefined, "US"],
])("%s, from %s, is for %s to decide", async (marked, home, country) => {
  const userLocation = home ? { country_code: home } : undefined;
  expect((await read(`national government other ${marked}`, { userLocation })).context.country_code).toBe(country);
});

test.each([
  ["Can someone {fix the streetlights in [Denver]}?", { kind: "complaint" }],
  ["actually I meant [Evanston]", { kind: "place", place: "Evanston" }],
  ["not Oregon, [Portland, Maine]", { kind: "place", place: "Portland, Maine" }],
  ["ls6 2ab", { kind: "place", place: "LS6 2AB" }],
  ["Who is the mayor of Denver?", { kind: "other" }],
])("after a result, %j is %o", async (marked, expected) => {
  const { encoder, texts } = markedEncoder([`local government other ${marked}`]);
  expect(await (await setUp({ encoder })).civic.readFollowUp(texts[0])).toEqual(expected);
});

test("with the encoder off, every named place is offered and none is taken unasked", async () => {
  const { civic } = await setUp({ encoder: encoderOff });
  const request = about("Hello. I work in Tulsa but live in Boise, and the roads are bad.");
  const { questions } = await civic.assess(request);
  expect(questions.map(({ id }) => id)).toEqual(["location", "target_type"]);
  expect(questions[0].options.map(({ label }) => label)).toEqual(["Tulsa, OK", "Boise, ID", "Nationwide"]);
  expect((await civic.draft(request)).subject_line).toBe("I work in Tulsa but live in Boise, and the roads are bad");
  expect(titles(await civic.resolve({ ...request, answers: { location: "Boise" } }))[0]).toBe("Mayor of Boise");
});

test("the sentences of any text hold all of it but the space between them, in order", () => {
  const pieces = fc.constantFrom("St.", "a", "word ".repeat(40), ". ", "!", "\n", ", ", " ", "。", "😀");
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30 }), (text) => {
      const sentences = findSentences(text).map(({ from, to }) => text.slice(from, to));
      expect(sentences.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      expect(sentences.filter(({ length }) => length === 0 || length > 320)).toEqual([]);
    }),
  );
});
