import { expect, test } from "vitest";
import { ask, DELETE, MERCURY, OFFER, setUp, WHO } from "./support";

const VAGUE = "it is what it is";

async function withVerdict(question, verdict, text = VAGUE) {
  const { reader } = setUp({ generateObject: async () => verdict });
  return reader.read({ question, text, useLlm: true });
}

test.each([
  [MERCURY, { intent: "OPTION_SELECTED", option: 2 }, { intent: "OPTION_SELECTED", selected: [1] }],
  [MERCURY, { intent: "META", option: null }, { intent: "META" }],
  [MERCURY, { intent: "ANSWERED", option: null }, { intent: "ANSWERED", text: VAGUE }],
  [OFFER, { intent: "YES", option: null }, { intent: "YES" }],
])("the model decides what no rule can (%#)", async (question, verdict, reply) => {
  expect(await withVerdict(question, verdict)).toEqual({ reply, decidedBy: "language_model" });
});

test.each([
  ["nothing", MERCURY, null],
  ["an option that does not exist", MERCURY, { intent: "OPTION_SELECTED", option: 4 }],
  ["option zero", MERCURY, { intent: "OPTION_SELECTED", option: 0 }],
  ["a choice with no option", MERCURY, { intent: "OPTION_SELECTED", option: null }],
  ["yes to a choice", MERCURY, { intent: "YES", option: null }],
  ["yes to a deletion", DELETE, { intent: "YES", option: null }],
  ["own words to a yes/no question", OFFER, { intent: "ANSWERED", option: null }],
])("a model that says %s leaves the reply unclear", async (_, question, verdict) => {
  expect((await withVerdict(question, verdict)).reply).toEqual({ intent: "UNCLEAR" });
});

test("a failing model and a failing encoder leave the reply unclear, or answered on an open question", async () => {
  const fail = () => Promise.reject(new Error("down"));
  const { reader } = setUp({ generateObject: fail, embed: fail });
  const read = async (question, text) => (await reader.read({ question, text, useLlm: true })).reply.intent;
  expect(await read(MERCURY, "the one with craters")).toBe("UNCLEAR");
  expect(await read(WHO, "find him")).toBe("ANSWERED");
});

test("the model is asked only when allowed, and gets ten seconds", async () => {
  const { reader, model } = setUp();
  await reader.read({ question: MERCURY, text: VAGUE, useLlm: false });
  expect(model.generateObject).not.toHaveBeenCalled();
  await reader.read({ question: MERCURY, text: VAGUE, useLlm: true });
  expect(model.generateObject).toHaveBeenCalledWith(expect.objectContaining({ timeoutMs: 10_000 }));
});

/** An encoder that gives the reply these likenesses to the options. */
const likenesses = (values) => async () => [
  Float32Array.from(values),
  ...values.map((_, i) => Float32Array.from(values, (__, j) => +(i === j))),
];

const EVENTS = ask("Music or sports?", ["Music", "Sports"]);

test.each([
  ["the one with craters", MERCURY, [0.4, 0.1, 0.1], { intent: "OPTION_SELECTED", selected: [0] }],
  ["the one with craters", MERCURY, [0.4, 0.38, 0.1], { intent: "UNCLEAR" }],
  ["informal", ask("Which tone?", ["Formal", "Funny"]), [0.9, 0.2], { intent: "ANSWERED", text: "informal" }],
  ["I'd like a gig", EVENTS, [0.5, 0.2], { intent: "OPTION_SELECTED", selected: [0] }],
  ["theatre", EVENTS, [0.45, 0.25], { intent: "ANSWERED", text: "theatre" }],
])("%j is matched by meaning only when one option stands out (%#)", async (text, question, values, reply) => {
  const { reader } = setUp({ embed: likenesses(values) });
  expect((await reader.read({ question, text, useLlm: false })).reply).toEqual(reply);
});
