import { describe, expect, test } from "vitest";
import { about, setUp, titles } from "./set-up";

// Whole complaints, read by the real encoder.

async function send(...request: Parameters<typeof about>) {
  const { civic } = await setUp();
  const asked = about(...request);
  const { questions } = await civic.assess(asked);
  const result = { ...(await civic.resolve(asked)), ...(await civic.draft(asked)) };
  return { ...result, questions, place: result.inferred_context.detected_location, offices: titles(result) };
}

test.each([
  ["I work in Manchester but live in Bolton, and my bins haven't been collected", "Bolton, England, United Kingdom"],
  ["I'm originally from Mexico and the buses in Phoenix never come on time", "Phoenix, AZ"],
  ["SF's 28-day housing policy makes it impossible to help homeless people get permanent housing", "San Francisco, CA"],
  ["The bins in Bath have not been emptied for three weeks", "Bath, England, United Kingdom"],
  ["The governor of Georgia should expand Medicaid", "Georgia, United States"],
  ["UCLA keeps cancelling required classes", "Los Angeles, CA"],
])("%s is about %s, with no question", async (complaint, expected) => {
  const { place, questions } = await send(complaint);
  expect([place, questions]).toEqual([expected, []]);
});

test.each(["Richmond", "Durham", "Newcastle"])("%s gets options that can be told apart", async (name) => {
  const [{ question, options }] = (await send(`The potholes in ${name} never get filled`)).questions;
  expect(question).toBe(`Which ${name} do you mean?`);
  expect(new Set(options.map(({ label }) => label)).size).toBe(options.length);
});

test("a town that is not listed is asked about, and no other is taken in its place", async () => {
  const { place, questions } = await send("I work in Denver, but the streetlights at home in Xyzzyville are all out.");
  expect([place, questions[0].question]).toEqual([null, expect.stringContaining('"Xyzzyville"')]);
});

test.each([
  ["The streetlight by the Starbucks in Tacoma has been out for months", "Tacoma"],
  ["Abbott needs to fix the Texas power grid", "Governor of Texas"],
  ["Starmer must cut NHS waiting lists", "Prime Minister"],
  ["Quillo keeps charging my card after I cancelled", "Chief executive, Quillo"],
])("%s goes first to %s", async (complaint, office) => {
  expect((await send(complaint)).offices[0]).toContain(office);
});

test.each([
  ["rent is out of control and landlords are getting away with murder", ["location", "target_type"]],
  ["tuition hikes are destroying students", ["scope"]],
  ["the roads are terrible", ["location"]],
  ["student debt crisis", []],
  ["Congress should act", []],
  ["Amazon workers deserve better", []],
  ["The mayor should reopen the pool", []],
  ["my landlord ignores the leak", []],
])("%s asks %j", async (complaint, asked) => {
  expect((await send(complaint)).questions.map(({ id }) => id)).toEqual(asked);
});

describe("the wording", () => {
  test("passes over a greeting", async () => {
    expect(await send("Good morning. I hope this email finds you well. The park is always dirty.")).toMatchObject({
      subject_line: "The park is always dirty",
      voice_sample: "The park is always dirty.",
    });
  });

  test("of a long first sentence is whole, and reaches its point", async () => {
    const { subject_line } = await send(
      "As someone who has lived in Tulsa for more than thirty years and has always paid my taxes on time without complaint, I must tell you that the traffic light on Peoria Avenue has been broken since May.",
    );
    expect(subject_line).toMatch(/traffic light on Peoria Avenue has been broken( since May)?$/);
  });

  test("of a long letter finds the problem after the life story", async () => {
    const story = [
      "My name is Ruth and I turned eighty-one in the spring.",
      "I was born in Glasgow, where my father worked in the shipyards and my mother kept a small shop.",
      "I trained as a nurse in London and spent nearly forty years on the wards before I retired.",
      "My late husband and I raised three children, who now live in Bristol, Toronto and Perth.",
      "I have always voted, and I have always tried to be a good neighbour to everyone on our road.",
      "These days I keep busy with the choir, my garden and a book group that meets on Thursdays.",
      "My grandson set up this computer for me, so you must forgive any mistakes that I make with it.",
      "I am not somebody who likes to make a fuss, and I have never written a letter like this one before.",
    ].join(" ");
    const { subject_line, place, letter } = await send(
      `Dear Sir,\n${story} The streetlights on my road in Harrogate have been out since October. I no longer go out after dark.\nYours faithfully,\nRuth`,
    );
    expect([subject_line, place]).toEqual([
      expect.stringMatching(/streetlights.* out/),
      expect.stringContaining("Harrogate"),
    ]);
    expect(letter).toContain("The streetlights on my road in Harrogate have been out since October.");
  });
});

test.each([
  ["Can someone fix the streetlights in Denver?", { kind: "complaint" }],
  ["actually I meant Evanston", { kind: "place", place: "Evanston" }],
  ["thanks, could you make that a little shorter?", { kind: "other" }],
])("after a result, %j is %o", async (message, expected) => {
  expect(await (await setUp()).civic.readFollowUp(message)).toEqual(expected);
});
