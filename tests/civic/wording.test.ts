import { describe, expect, test } from "vitest";
import { about, setUp } from "./set-up";

const COMPLAINT = "The heating in our Denver building has been broken for 12 days. My landlord ignores every call.";
const DRAFT = {
  subject_line: "Fix the broken heating in our Denver building",
  core_issue: "The building's heating has been broken for 12 days and the landlord ignores calls.",
  topics: ["Heating", "housing"],
  url_slug: "denver-broken-heating",
  voice_sample: "My landlord ignores every call.",
};

const write = async (reply: unknown, complaint = COMPLAINT, avoid?: string[]) =>
  (await setUp({ reply: () => reply })).civic.write({ ...about(complaint), avoid });

describe("a model's wording", () => {
  test("is used when it says only what the person said", async () => {
    expect(await write(DRAFT)).toEqual({ ...DRAFT, topics: ["heating", "housing"] });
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
    expect((await write(DRAFT, COMPLAINT, [DRAFT.subject_line.toUpperCase()])).subject_line).not.toBe(
      DRAFT.subject_line,
    );
  });
});

describe("with no model", () => {
  test.each([null, "nonsense", { subject_line: 3 }])(
    "or a reply of %j, the complaint's own words are used",
    async (reply) => {
      expect(await write(reply)).toEqual({
        subject_line: "The heating in our Denver building has been broken for 12 days",
        core_issue: "The heating in our Denver building has been broken for 12 days.",
        topics: ["housing"],
        url_slug: "heating-denver-building-broken",
        voice_sample: "The heating in our Denver building has been broken for 12 days.",
      });
    },
  );

  test.each([
    ["Hello there! Dear Mayor,\nthe pool on Elm St. is still shut.", "The pool on Elm St. is still shut"],
    ["I am writing to complain about the broken swings.", "The broken swings"],
    ["FIX THE ROADS RIGHT NOW!!!", "Fix the roads right now"],
    ["ugh. i waited an hour and i never saw a bus", "I waited an hour and I never saw a bus"],
    [
      "The only crosswalk near our school has had no working signal since May, and the children have to run across",
      "The only crosswalk near our school has had no working signal since May",
    ],
  ])("%j is headed %j", async (complaint, line) => {
    expect((await write(null, complaint)).subject_line).toBe(line);
  });

  test.each([COMPLAINT, "potholes", "!!!"])("another line for %j is always a new one", async (complaint) => {
    const { civic } = await setUp();
    const avoid: string[] = [];
    for (let count = 0; count < 20; count++)
      avoid.push((await civic.write({ ...about(complaint), avoid })).subject_line);
    expect(new Set(avoid).size).toBe(20);
  });
});
