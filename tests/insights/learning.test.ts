import fc from "fast-check";
import { expect, test } from "vitest";
import type { RequestEvent } from "@/lib/insights/insights-port";
import { afterSignal, shiftOf } from "@/lib/insights/learning/kind-habits";
import { parseLearned } from "@/lib/insights/learning/learned";
import type { Question } from "@/lib/protocol/question";
import { chose, KIND, meta, question, reply, request, skip, useInsights } from "./support";

const world = useInsights();
const times = (count: number, event: RequestEvent) => Array.from({ length: count }, () => event);
const habits = (owner = "local") => world.insights.habits(owner);
const favourite = async (about = question()) => {
  const found = (await habits()).favourite(about);
  return found && `${found.assume ? "assumes" : "preselects"} ${found.option.value}`;
};
const needless = { type: "needless", kind: KIND, mode: "chat" } as const;
const corrected = { type: "corrected", kind: KIND } as const;
const tapped = { type: "tapped", kind: KIND, answers: [] };

test.each([
  ["one skip", [skip()], 0.05],
  ["a skip marked needless", [skip(), needless], 0.2],
  ["four skips", times(4, skip()), 0.6],
  ["twenty skips", times(20, skip()), 0.6],
  ["two skips and an answer", [skip(), skip(), reply()], 0.15],
  ["skipping every other time", Array.from({ length: 21 }, (_, index) => (index % 2 ? reply() : skip())), 0.05],
  ["two skips and many answers", [skip(), skip(), ...times(9, reply())], 0],
  ["a corrected assumption", [corrected], -0.05],
  ["many corrections", times(9, corrected), -0.15],
  ["four skips and a correction", [...times(4, skip()), corrected], 0.4],
  ["an offer that was ignored", [request({ outcome: "offered", kind: KIND })], 0],
  ["a tap on an offer", [tapped], -0.05],
  ["many taps", times(9, tapped), -0.15],
  ["four skips and a tap", [...times(4, skip()), tapped], 0.4],
  ["an edited message", [{ type: "corrected" }], 0],
  ["an explanation and a change of topic", [meta(), reply({ intent: "NEW_TOPIC", outcome: "unanswered" })], 0],
  ["an action backed out of", [skip({ mode: "action" }), { ...needless, mode: "action" }], 0],
] as [string, RequestEvent[], number][])(
  "the shift after %s, at once and on another server",
  async (_, steps, shift) => {
    world.play(steps);
    expect((await habits()).shift(KIND)).toBe(shift);
    await world.insights.close();
    expect((await world.server().habits("local")).shift(KIND)).toBe(shift);
    expect([(await habits()).shift("missing_place"), (await habits("bob")).shift(KIND)]).toEqual([0, 0]);
  },
);

test("a shift stays in its bounds, and four skips reach the top from anywhere", () => {
  const signals = fc.array(fc.constantFrom("skipped", "needless", "answered", "corrected"), { maxLength: 40 });
  fc.assert(
    fc.property(signals, (history) => {
      const after = (more: typeof history) =>
        shiftOf([...history, ...more].reduce((kinds, signal) => afterSignal(kinds, KIND, signal), [])[0]);
      expect(after([])).toBeGreaterThanOrEqual(-0.15);
      expect(after([])).toBeLessThanOrEqual(0.6);
      expect(after(["skipped", "skipped", "skipped", "skipped"])).toBe(0.6);
    }),
  );
});

const answered = (values: string[]) => reply({ answers: [{ question: question(), values, text: "words" }] });
const wrong = (...alternatives: string[]) => ({ ...corrected, assumptions: [{ text: "Assuming", alternatives }] });

test.each([
  ["one choice", [chose("god")], undefined],
  ["two", times(2, chose("god")), "preselects god"],
  ["four", times(4, chose("god")), "assumes god"],
  ["three, then another option", [...times(3, chose("god")), chose("element")], undefined],
  ["three, then their own words", [...times(3, chose("god")), answered([])], undefined],
  ["showing both", times(4, answered(["god", "planet"])), undefined],
  ["a corrected assumption", [...times(4, chose("god")), wrong("The planet", "The element")], undefined],
  ["another term's correction", [...times(4, chose("god")), wrong("The snake")], "assumes god"],
  ["a reworded question", times(2, chose("god", { ...question(), question: "Which one?" })), "preselects god"],
  ["another term with the same options", times(4, chose("god", question("Mars"))), undefined],
  ["other options", times(4, chose("god", question("Mercury", ["The planet", "The god"]))), undefined],
  ["an action's question", times(4, chose("god", question(), { mode: "action" })), undefined],
  ["the model's question", times(4, chose("god", question(), { kind: "model_question" })), undefined],
] as [string, RequestEvent[], string][])("the favourite after %s", async (_, steps, expected) => {
  world.play(steps);
  expect(await favourite()).toBe(expected);
});

test("a place picked from outside the suggestions ends a run, and starts none", async () => {
  const options = ["IL", "MO", "nationwide"].map((value) => ({ value, label: value }));
  const place: Question = { ...question("Springfield"), type: "location_picker", options };
  world.play(times(2, chose("MO", place)));
  expect(await favourite(place)).toBe("preselects MO");
  world.play(times(2, chose("OR", { ...place, options: [...options, { value: "OR", label: "OR" }] })));
  expect((await world.insights.learning("local")).favourites).toEqual([]);
});

test("only the latest fifty favourites are kept", async () => {
  for (let i = 0; i <= 50; i++) world.play(times(2, chose("god", question(`Term ${i}`))));
  expect([await favourite(question("Term 0")), await favourite(question("Term 1"))]).toEqual([
    undefined,
    "preselects god",
  ]);
});

test("what was learned can be seen, and a reset forgets it but keeps the figures", async () => {
  world.play([
    { type: "request", mode: "chat", outcome: "asked", kind: KIND, arm: null },
    ...times(2, chose("god")),
    skip(),
  ]);
  world.play([skip()], { owner: "bob" });
  expect(await world.insights.learning("local")).toEqual({
    kinds: [{ kind: KIND, shift: 0.05, skipped: 1, needless: 0, answered: 2, corrected: 0, tapped: 0 }],
    favourites: [{ question: "Which Mercury do you mean?", label: "The god", times: 2, effect: "preselected" }],
  });

  world.play([skip()]);
  await world.insights.resetLearning("local");
  expect((await world.report()).requests).toBe(1);
  expect(await world.insights.learning("local")).toEqual({ kinds: [], favourites: [] });
  expect((await habits("bob")).shift(KIND)).toBe(0.05);
  world.play([skip()]);
  expect((await habits()).shift(KIND)).toBe(0.05);
});

test("a habit that was stored before offers existed goes on, with no taps", () => {
  const habit = { kind: KIND, points: 20, run: 2, skipped: 2, needless: 0, answered: 0, corrected: 0 };
  const { kinds } = parseLearned(JSON.stringify({ kinds: [habit], favourites: [], seen: [] }));
  expect(afterSignal(kinds, KIND, "tapped")).toEqual([{ ...habit, points: 0, run: 0, tapped: 1 }]);
});
