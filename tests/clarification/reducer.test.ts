import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesFor } from "@/lib/clarification/card-rules";
import { remarkText } from "@/lib/clarification/explain/remark-text";
import { reduce as reduceBy } from "@/lib/clarification/reducer";
import { card, confirm, sense, where, who } from "../support/questions";

const META = { intent: "META" };
const UNCLEAR = { intent: "UNCLEAR" };
const PAUSE = { intent: "UNCLEAR", because: "paused" };
const YES = { intent: "YES" };
const pick = (...selected) => ({ intent: "OPTION_SELECTED", given: { sense: { selected } } });

/** A transition under the card's own rules, with its remark in words. */
function reduce(open, reply) {
  const step = reduceBy(open, reply, rulesFor(open));
  return step.effect === "say" ? { ...step, text: remarkText(step.card, step.remark) } : step;
}

/** The steps that `replies` lead to, until the card closes. */
function play(open, replies) {
  const steps = [];
  for (const reply of replies) {
    const step = reduce(open, reply);
    steps.push(step);
    if (step.effect !== "say") break;
    open = step.card;
  }
  return steps;
}
const after = (open, ...replies) => play(open, replies).at(-1);

describe("what do you mean?", () => {
  test("a choice is explained with each option's description, and asked again", () => {
    expect(after(card([sense]), META).text).toBe(
      "Each has a different answer. Your options are: The planet (Closest to the Sun) or The element (A liquid metal). Which one would you like?",
    );
  });

  test("a yes/no question says what a yes would do", () => {
    expect(after(card([confirm], "action"), META).text).toBe(
      "It goes for good. I'm asking: Delete it? Would you like to proceed?",
    );
  });

  test("an open question is put in plainer words", () => {
    expect(after(card([who]), META).text).toMatch(/What is their name\?$/);
  });

  test("a question about one option explains that option", () => {
    const { text } = after(card([sense]), { intent: "META", about: { question: "sense", option: 1 } });
    expect(text).toMatch(/^“The element” means: A liquid metal\./);
  });

  test.each([
    [[sense], "I can show both options, or we can skip this for now. What would you like?"],
    [
      [{ ...sense, options: [...sense.options, { value: "god", label: "The god" }] }],
      "I can show all the options, or we can skip this for now. What would you like?",
    ],
    [[confirm], "Delete it? You can answer yes or no, or we can skip this for now. What would you like?"],
  ])("the third one gets the way out (%#)", (questions, text) => {
    expect(after(card(questions), META, META, META).text).toBe(text);
    expect(after(card(questions), UNCLEAR, UNCLEAR, UNCLEAR).text).toBe(text);
  });
});

describe("yes", () => {
  test("takes the preselected option", () => {
    expect(after(card([sense]), YES).answers).toMatchObject([{ values: ["planet"] }]);
  });

  test.each([
    ["there is no preselection", card([{ ...sense, preselected: null }]), [YES]],
    ["an explanation came just before", card([sense]), [META, YES]],
  ])("asks again when %s", (_, open, replies) => {
    expect(after(open, ...replies)).toMatchObject({ effect: "say", text: expect.stringContaining(sense.question) });
  });

  test("confirms even after an explanation, and keeps its condition", () => {
    const step = after(card([confirm], "action"), META, { intent: "YES", condition: "but on Friday" });
    expect(step.answers).toMatchObject([{ values: ["yes"], text: "Yes, but on Friday" }]);
  });
});

describe("once the way out is offered", () => {
  test("yes shows every option", () => {
    expect(after(card([sense]), META, META, META, YES).answers[0].values).toEqual(["planet", "element"]);
    expect(after(card([sense], "action"), META, META, META, YES).remark.key).toBe("options");
  });

  test.each([UNCLEAR, YES, PAUSE])("%j does not take it away", (reply) => {
    expect(after(card([who]), META, META, META, reply).card.last).toBe("way_out");
  });
});

test("no answers a model's question whose options are Yes and No", () => {
  const options = ["Yes", "No"].map((label) => ({ value: label, label }));
  expect(after(card([{ ...sense, options, preselected: null }]), { intent: "NO" }).answers).toMatchObject([
    { text: "No" },
  ]);
});

test("show both answers each reading in chat, and only shows them where one must be chosen", () => {
  expect(after(card([sense]), pick(0, 1)).answers[0].values).toEqual(["planet", "element"]);
  expect(after(card([sense], "civic"), pick(0, 1))).toMatchObject({
    effect: "say",
    text: expect.stringContaining("- The element: A liquid metal"),
  });
});

describe("a card of two questions", () => {
  const two = card([where, sense], "civic");
  const place = { intent: "ANSWERED", given: { location: { text: "Leeds" } } };

  test("gives the other question its preselection", () => {
    expect(after(two, place).answers.map(({ text }) => text)).toEqual(["Leeds", "The planet"]);
  });

  test("asks the other again if it has none, and keeps what was answered", () => {
    const [first, second] = play(two, [pick(1), place]);
    expect(first.card).toMatchObject({ id: "card", questions: [where] });
    expect(second.answers.map(({ text }) => text)).toEqual(["The element", "Leeds"]);
  });
});

describe("for any card and any replies", () => {
  const cards = fc
    .tuple(
      fc.constantFrom([sense], [{ ...sense, preselected: null }], [confirm], [who], [where, sense]),
      fc.constantFrom("chat", "civic", "action"),
    )
    .map(([questions, mode]) => card(questions, mode));
  const given = fc.dictionary(
    fc.constantFrom("sense", "who", "location", "confirm", "other"),
    fc.oneof(
      fc.record({ selected: fc.array(fc.integer({ min: -1, max: 3 }), { maxLength: 3 }) }),
      fc.record({ text: fc.string() }),
    ),
  );
  const meta = fc.record({
    intent: fc.constant("META"),
    about: fc.option(fc.record({ question: fc.constant("sense"), option: fc.nat(3) }), { nil: undefined }),
  });
  const stalling = fc.oneof(meta, fc.constant(UNCLEAR));
  const anyReply = fc.oneof(
    { weight: 3, arbitrary: stalling },
    fc.record({ intent: fc.constantFrom("OPTION_SELECTED", "ANSWERED"), given }),
    fc.record({ intent: fc.constantFrom("YES", "NO", "SKIP", "NEW_TOPIC") }),
  );
  /** Every state that a card can be in while it is open. */
  const reachable = fc
    .tuple(cards, fc.array(anyReply, { maxLength: 8 }))
    .map(([open, replies]) => play(open, replies).findLast((step) => step.card)?.card ?? open);

  test("META never selects or acts", () => {
    fc.assert(
      fc.property(reachable, meta, (open, reply) => {
        const step = reduce(structuredClone(open), reply);
        expect(step.effect).toBe("say");
        expect(step.card).toEqual({ ...open, meta_count: open.meta_count + 1, last: step.card.last });
      }),
    );
  });

  test("a pause changes nothing, so it counts toward no cap", () => {
    fc.assert(fc.property(reachable, (open) => void expect(reduce(open, PAUSE).card).toEqual(open)));
  });

  test("the second explanation differs from the first", () => {
    fc.assert(
      fc.property(cards, meta, (open, reply) => new Set(play(open, [reply, reply]).map(({ text }) => text)).size === 2),
    );
  });

  test("nobody is trapped: skip, no and a new topic always close the card", () => {
    fc.assert(
      fc.property(
        reachable,
        fc.constantFrom("SKIP", "NO", "NEW_TOPIC"),
        (open, intent) => reduce(open, { intent }).effect !== "say",
      ),
    );
  });

  test("nobody is trapped: the way out is offered within five replies that settle nothing", () => {
    fc.assert(
      fc.property(reachable, fc.array(stalling, { minLength: 5, maxLength: 5 }), (open, replies) =>
        play(open, replies).some((step) => step.card.last === "way_out"),
      ),
    );
  });

  test("an action goes on only after a yes, an option or the words that it asked for", () => {
    fc.assert(
      fc.property(reachable, anyReply, (open, reply) => {
        if (reduce({ ...open, mode: "action" }, reply).effect !== "continue") return;
        expect(open.questions[0].type === "yes_no" ? ["YES"] : ["YES", "OPTION_SELECTED", "ANSWERED"]).toContain(
          reply.intent,
        );
      }),
    );
  });

  test("only options that were offered are ever chosen, and the card given is not changed", () => {
    fc.assert(
      fc.property(reachable, anyReply, (open, reply) => {
        const before = structuredClone(open);
        const values = (reduce(open, reply).answers ?? []).flatMap((answer) => answer.values);
        expect(["planet", "element", "yes"]).toEqual(expect.arrayContaining(values));
        expect(open).toEqual(before);
      }),
    );
  });
});
