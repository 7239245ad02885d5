import { expect, test } from "vitest";
import { ask, DELETE, LINKS, MERCURY, readCard, setUp } from "./support";

const WHERE = ask("Where is this?", ["Seattle", "Augusta, Maine"], "location_picker", "place");
const TO = ask(
  "Who should hear about it?",
  ["The landlord", "City council", "Parks and Recreation"],
  "single_choice",
  "to",
);
const TONE = ask("Which tone?", ["Formal", "Friendly"], "single_choice", "tone");
const option = (...selected) => ({ selected });

test.each([
  ["Portland, the landlord", { place: { text: "Portland" }, to: option(0) }],
  ["the landlord, Portland", { place: { text: "Portland" }, to: option(0) }],
  ["Portland, Oregon, city council", { place: { text: "Portland, Oregon" }, to: option(1) }],
  ["Augusta, Maine and parks and recreation", { place: option(1), to: option(2) }],
  ["the landlord in Tacoma", { place: { text: "in Tacoma" }, to: option(0) }],
  ["seattle landlord", { place: option(0), to: option(0) }],
  ["I live in Boise. Send it to the council", { place: { text: "I live in Boise" }, to: option(1) }],
  ["Seattle, my neighbour", { place: option(0), to: { text: "my neighbour" } }],
  ["the landlord", { to: option(0) }],
  ["the landlord, please", { to: option(0) }],
  ["the landlord, he never answers", { to: option(0) }],
  ["the landlord and the city council", { to: option(0, 1) }],
  ["Seattle", { place: option(0) }],
])("%j fills the questions that it matches", async (text, given) => {
  expect(await readCard([WHERE, TO], text)).toEqual({ intent: "OPTION_SELECTED", given });
});

test.each([
  ["Portland, Oregon", { place: { text: "Portland, Oregon" } }],
  ["Kansas City", { place: { text: "Kansas City" } }],
  ["my neighbour", { to: { text: "my neighbour" } }],
])("%j answers one question in the person's own words", async (text, given) => {
  expect(await readCard([WHERE, TO], text)).toEqual({ intent: "ANSWERED", given });
  expect(await readCard([TO, WHERE], text)).toEqual({ intent: "ANSWERED", given });
});

test.each([
  ["friendly, council", { to: option(1), tone: option(1) }],
  ["2, 1", { to: option(1), tone: option(0) }],
  ["the second one", { to: option(1) }],
  ["formal", { tone: option(0) }],
  ["show me all the options", { to: option(0, 1, 2), tone: option(0, 1) }],
])("%j chooses among two lists", async (text, given) => {
  expect(await readCard([TO, TONE], text)).toEqual({ intent: "OPTION_SELECTED", given });
});

test.each([
  ["what do you mean?", { intent: "META" }],
  ["what is the city council?", { intent: "META", about: { question: "to", option: 1 } }],
  ["you decide", { intent: "SKIP" }],
  ["never mind", { intent: "NO" }],
  ["none of those", { intent: "NO", neither: true }],
  ["yes", { intent: "YES" }],
  ["how do I center a div?", { intent: "NEW_TOPIC" }],
  ["hmm", { intent: "UNCLEAR" }],
])("%j is about the whole card", async (text, reply) => {
  expect(await readCard([WHERE, TO], text)).toEqual(reply);
});

test("META about the second question's option does not touch the encoder", async () => {
  const { reader, encoder } = setUp();
  const input = {
    questions: [MERCURY, TO],
    text: "could you explain city council",
    useLlm: true,
    wayOutOffered: false,
  };
  expect((await reader.readCard(input)).reply).toEqual({ intent: "META", about: { question: "to", option: 1 } });
  expect(encoder.embed).not.toHaveBeenCalled();
});

test("a card of two questions asks the model at most once", async () => {
  const { reader, model } = setUp();
  await reader.readCard({ questions: [TO, TONE], text: "it is what it is", useLlm: true, wayOutOffered: false });
  expect(model.generateObject).toHaveBeenCalledTimes(1);
});

test("a question may have any id", async () => {
  const { given } = await readCard([{ ...LINKS, id: "__proto__" }], "E");
  expect(Object.entries(given)).toEqual([["__proto__", option(1)]]);
});

test.each([
  "show them",
  "show",
  "the options",
  "Show both options",
  "yes, show me",
  "let me see them",
  "both",
  "options please",
])("after the way out, %j shows every option", async (text) => {
  expect(await readCard([LINKS], text, true)).toEqual({ intent: "OPTION_SELECTED", given: { q: option(0, 1) } });
});

test.each([
  "skip it",
  "skip for now",
  "let's skip this for now",
  "ok skip",
  "we can skip",
  "move on",
  "leave it for now",
])("after the way out, %j skips", async (text) => {
  for (const question of [LINKS, DELETE]) expect(await readCard([question], text, true)).toEqual({ intent: "SKIP" });
});

test.each(["E", "the second one", "show me E"])("after the way out, %j still picks its option", async (text) => {
  expect(await readCard([LINKS], text, true)).toEqual({ intent: "OPTION_SELECTED", given: { q: option(1) } });
});

test.each([
  ["Portland", { place: { text: "Portland" } }],
  ["in Tacoma", { place: { text: "in Tacoma" } }],
  ["the people I rent from", { to: option(0) }],
])("%j goes to the right question when the encoder likens everything to the landlord", async (text, given) => {
  const target = ask(
    "Who should act on this?",
    ["The landlord = Owns the building", "Officials = Make the rules"],
    "single_choice",
    "to",
  );
  const embed = async (texts) => texts.map((each) => (each.startsWith("Officials") ? [0, 1] : [1, 0]));
  const { reader } = setUp({ embed });
  expect((await reader.read({ question: target, text, useLlm: false })).decidedBy).toBe("similar_option");
  for (const questions of [
    [WHERE, target],
    [target, WHERE],
  ])
    expect((await reader.readCard({ questions, text, useLlm: false, wayOutOffered: false })).reply.given).toEqual(
      given,
    );
});

const NATION = ask("Where is this happening?", ["Nationwide = All of the United States"], "location_picker", "place");
const ACTOR = ask(
  "Who should act on this?",
  [
    "Government officials = Those who make the rules",
    "The landlord = Those who run the business",
    "Other = A union or a charity",
  ],
  "single_choice",
  "to",
);

test.each([
  ["the mayor", { to: option(0) }],
  ["the whole country", { place: option(0) }],
  ["officials in Miami", { place: { text: "in Miami" }, to: option(0) }],
  ["Boston. The owner.", { place: { text: "Boston" }, to: option(1) }],
  ["Union, New Jersey", { place: { text: "Union, New Jersey" } }],
  ["Council Bluffs", { place: { text: "Council Bluffs" } }],
])("%j is read on the civic card with the encoder off", async (text, given) => {
  expect((await readCard([NATION, ACTOR], text)).given).toEqual(given);
});
