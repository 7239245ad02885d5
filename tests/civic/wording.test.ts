import { describe, expect, test } from "vitest";
import { markedEncoder } from "./marked-encoder";
import { about, setUp } from "./set-up";

const COMPLAINT = "The heating in our Denver building has been broken for 12 days. My landlord ignores every call.";
const DRAFT = {
  subject_line: "Fix the broken heating in our Denver building",
  core_issue: "The building's heating has been broken for 12 days and the landlord ignores calls.",
  topics: ["Heating", "housing"],
  url_slug: "denver-broken-heating",
  voice_sample: "My landlord ignores every call.",
};

const ROW =
  "local corporate housing_repairs {The heating in our [Denver] building has been broken for 12 days}. <My landlord> ignores every call.";

async function write(reply: unknown, avoid?: string[]) {
  const { civic } = await setUp({ reply: () => reply, encoder: markedEncoder([ROW]).encoder });
  return civic.write({ ...about(COMPLAINT), avoid });
}

async function draft(marked: string, more = {}, language = "en") {
  const { encoder, texts } = markedEncoder([`local government parks ${marked}`], { language });
  const { civic, generateObject } = await setUp({ encoder });
  const request = about(texts[0], more);
  return { ...(await civic.draft(request)), generateObject };
}

describe("a model's wording", () => {
  test("is used when it says only what the person said", async () => {
    expect(await write(DRAFT)).toEqual({
      ...DRAFT,
      topics: ["heating", "housing"],
      letter: (await write(null)).letter,
    });
  });

  test.each([
    "Please restore heat to our building",
    "Urgent: Heating Broken for 12 Days in Denver Building",
    "Tenants need working heating after 12 days",
    "Landlord ignoring calls about broken heating",
  ])("may reword it as %j", async (subject_line) => {
    expect((await write({ ...DRAFT, subject_line })).subject_line).toBe(subject_line);
  });

  test.each([
    ["subject_line", "Heating broken for 30 days in our building"],
    ["subject_line", "Heating broken for three days in our building"],
    ["subject_line", "Fix the broken heating in our building or we will sue"],
    ["subject_line", "Fix the broken heating in our building or else"],
    ["subject_line", "Landlord Smith ignores the broken heating in our building"],
    ["subject_line", "Smith ignores the broken heating in our building"],
    ["subject_line", "Landlord Smith Ignores Broken Heating In Our Building"],
    ["subject_line", "Fix The Broken Heating In Our Chicago Building"],
    ["subject_line", "Broken heating in our building is killing us"],
    ["subject_line", "Broken heating leaves families freezing in moldy rooms"],
    ["subject_line", "Broken heating in our building: see www.example.org"],
    ["subject_line", `Fix the heating ${"in our building ".repeat(6)}`],
    ["subject_line", ""],
    ["core_issue", "The heating is broken. The landlord ignores every call."],
    ["core_issue", "The landlord illegally ignores the broken heating in our building."],
    ["voice_sample", "My landlord ignores all calls."],
    ["url_slug", "Heating!"],
    ["topics", ["fraud", ""]],
  ] as const)("loses a %s of %j, and keeps the rest", async (field, value) => {
    const wording = await write({ ...DRAFT, [field]: value });
    expect(wording[field]).not.toEqual(value);
    expect(wording).toEqual({ ...(await write(DRAFT)), [field]: wording[field] });
  });

  test("is not used for a line that was already shown", async () => {
    expect((await write(DRAFT, [DRAFT.subject_line.toUpperCase()])).subject_line).not.toBe(DRAFT.subject_line);
  });
});

describe("the writer's own words", () => {
  test.each([null, "nonsense", { subject_line: 3 }])("stand when the model replies %j", async (reply) => {
    expect(await write(reply)).toMatchObject({
      subject_line: "The heating in our Denver building has been broken for 12 days",
      core_issue: "The heating in our Denver building has been broken for 12 days.",
      topics: ["housing repairs"],
      url_slug: "heating-denver-building-broken",
      voice_sample: "The heating in our Denver building has been broken for 12 days.",
    });
  });

  test("come from the problem, and not the greeting, with no call to the model", async () => {
    const wording = await draft("Good morning. I hope this email finds you well. {The park is always dirty}.");
    expect(wording).toMatchObject({
      subject_line: "The park is always dirty",
      core_issue: "The park is always dirty.",
      voice_sample: "The park is always dirty.",
    });
    expect(wording.generateObject).not.toHaveBeenCalled();
  });

  test.each([
    ["Hello there! Dear Mayor,\\n{the pool on Elm St. is still shut}.", "The pool on Elm St. is still shut"],
    ["{FIX THE ROADS IN [TULSA] RIGHT NOW}!!!", "Fix the roads in Tulsa right now"],
    ["ugh. {i waited an hour and i never saw a bus}", "I waited an hour and I never saw a bus"],
    ["I live in [Bolton]. {Our park has no bins}.", "Bolton: Our park has no bins"],
    ["So {the swim fee rose by 20%} and we are upset", "The swim fee rose by 20%"],
    ["It is absurd, {£9 for a swim is too much}", "£9 for a swim is too much"],
    [
      "Hi, {the swings in the park are broken and the} council has known of it since spring",
      "The swings in the park are broken",
    ],
    ["{Can someone mend the gate}?", "Can someone mend the gate?"],
    ["{The gate has been locked for} weeks.", "The gate has been locked for weeks"],
    [
      "Here in [Wolverhampton], {the only playground within a mile of our estate has been padlocked since May}.",
      "The only playground within a mile of our estate has been padlocked since May",
    ],
  ])("%j is headed %j", async (marked, line) => {
    expect((await draft(marked)).subject_line).toBe(line);
  });

  test.each([COMPLAINT, "potholes", "!!!"])("give a new line for %j every time", async (complaint) => {
    const { civic } = await setUp({ encoder: markedEncoder([ROW]).encoder });
    const avoid: string[] = [];
    for (let count = 0; count < 20; count++)
      avoid.push((await civic.draft({ ...about(complaint), avoid })).subject_line);
    expect(new Set(avoid).size).toBe(20);
  });
});

describe("the letter", () => {
  const REQUEST = "Please look into this, and let me know what will be done and when.";

  test.each([
    [
      "hi, {the pool in [tulsa] has been shut all summer}. i paid for a pass",
      [
        "To whom it may concern,",
        "The pool in Tulsa has been shut all summer. I paid for a pass.",
        REQUEST,
        "Thank you.",
      ],
    ],
    [
      "Dear Mr. Okafor,\\n{The pool is shut}. We miss it!!\\nKind regards,\\nJo Bell",
      ["Dear Mr. Okafor,", "The pool is shut. We miss it!", REQUEST, "Kind regards,\nJo Bell"],
    ],
    [
      "Hello Councillor Briggs, {the pool is shut}. Thank you for your time.",
      ["To whom it may concern,", "The pool is shut.", REQUEST, "Thank you for your time."],
    ],
    [
      "{THE POOL IS SHUT AGAIN}. WHY?!",
      ["To whom it may concern,", "The pool is shut again. Why?", REQUEST, "Thank you."],
    ],
  ])("for %j has one salutation, the writer's sentences, a request and one sign-off", async (marked, paragraphs) => {
    expect((await draft(marked)).letter).toBe(paragraphs.join("\n\n"));
  });

  test("says where, if the person gave the place only in an answer", async () => {
    const { letter } = await draft("{The pool is shut}.", { answers: { location: "Tulsa" } });
    expect(letter).toContain("The pool is shut. This concerns Tulsa, OK.");
  });

  test("is in French for a French complaint", async () => {
    const { letter } = await draft("Bonjour, {la piscine de [Sherbrooke] est fermée depuis mai}. Merci.", {}, "fr");
    expect(letter).toMatch(
      /^Madame, Monsieur,\n\nLa piscine de Sherbrooke est fermée depuis mai\.\n\nJe vous prie .*\n\nMerci\.$/,
    );
  });

  test("of a long complaint is short, and keeps the problem and the place", async () => {
    const story = (from: number) =>
      Array.from({ length: 30 }, (_, at) => `In ${from + at} I had a quiet year at home.`).join(" ");
    const { letter } = await draft(
      `I live in [Tulsa]. ${story(1950)} {The pool has been shut since May}. ${story(1990)}`,
    );
    expect(letter).toMatch(/I live in Tulsa\..*The pool has been shut since May\./);
    expect(letter.length).toBeLessThan(1_000);
  });
});
