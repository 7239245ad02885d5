import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { useLoopWorld } from "../support/loop-world";

const newPerson = useLoopWorld();

const MERCURY = ["Mercury", "Which Mercury do you mean?"];
const EXPLAINED_TWICE = [
  ["what do you mean?", "Each has a different answer. Your options are:"],
  ["huh", "Just pick the one closest"],
];
const WAY_OUT = "I can show both options, or we can skip this for now.";
const UNCLEAR = ["asdf", "Sorry, I didn't catch that."];
const PAUSE = ["hang on", "Take your time. Which Mercury do you mean?"];
const DOSE = ["What dose for my child?", "How much do they weigh?"];

/** What the person types, then how Askback's own reply starts, or a pattern for the prompt that the model gets. */
const DIALOGUES = {
  "a clear message": [["hi", /^hi$/]],
  "a choice": [MERCURY, ["The element", /^Mercury\n\nI mean: The element \(A liquid metal\)\n\nTell me about that\.$/]],
  "a choice that says more": [
    MERCURY,
    ["is the element toxic?", /I mean: The element[^]*own words: is the element toxic\?/],
  ],
  "a misreading": [
    ["Convert 50 to euros", "From what?"],
    ["Australian dollars", /own words: Australian dollars[^]*go by my words/],
  ],
  "a yes": [MERCURY, ["yes", /I mean: The planet/]],
  "a skip": [MERCURY, ["skip", /Assume that I mean: The planet/]],
  "a no": [MERCURY, ["no", "OK, I've cancelled that."], ["Apple", "Which Apple"]],
  "neither, then words that would have been asked about": [
    MERCURY,
    ["neither", "OK, none of those."],
    ["Apple", /^Apple$/],
    ["Apple", "Which Apple"],
  ],
  "a new topic": [MERCURY, ["Tell me about Venus", /^Tell me about Venus$/]],
  "the way out, taken with a yes": [
    MERCURY,
    ...EXPLAINED_TWICE,
    ["explain", WAY_OUT],
    ["yes please", /The planet.*; The element[^]*briefly for each/],
  ],
  "the way out after three unclear replies": [
    MERCURY,
    UNCLEAR,
    UNCLEAR,
    ["asdf", WAY_OUT],
    ["2", /I mean: The element/],
  ],
  "pauses, which count toward no cap": [
    MERCURY,
    PAUSE,
    PAUSE,
    PAUSE,
    UNCLEAR,
    PAUSE,
    UNCLEAR,
    ["1", /I mean: The planet/],
  ],
  "a question about the question, which counts as an explanation": [
    MERCURY,
    ["which is bigger?", "A fake answer.\n\nWhich Mercury do you mean?"],
    EXPLAINED_TWICE[1],
    ["which is bigger?", WAY_OUT],
  ],
  "a second explanation, which never advises a guess": [
    DOSE,
    ["huh", "Doses go by weight."],
    ["what", "Weigh them, or ask a pharmacist. If you can't say, skip"],
  ],
  danger: [DOSE, ["she swallowed the bottle", /^she swallowed the bottle$/]],
  "two rounds and no more": [
    ["Plan it", "Plan what?"],
    ["a party", "For when?"],
    ["huh", "What I do next"],
    ["June", /^Plan it[^]*a party[^]*June/],
  ],
  Spanish: [
    ["Mercurio", "¿Qué Mercurio?"],
    ["¿qué quieres decir?", "Cada uno es distinto. Tus opciones son: El planeta o El elemento."],
    ["no sé", "Elige la que"],
    ["eh", "Puedo mostrar ambas"],
    ["2", /Me refiero a: El elemento\n\nHáblame de eso\.$/],
  ],
  "neither, in Spanish": [
    ["Mercurio", "¿Qué Mercurio?"],
    ["ninguno", "De acuerdo, ninguna de esas."],
    ["Apple", /^Apple$/],
  ],
};

describe.each(["page", "v1", "package"])("through %s", (adapter) => {
  test.each(Object.entries(DIALOGUES))("%s", async (_, dialogue) => {
    const type = newPerson().adapters[adapter];
    for (const [words, expected] of dialogue) {
      const { said, sent } = await type(words);
      if (typeof expected === "string") expect(said?.slice(0, expected.length), words).toBe(expected);
      else expect(sent?.at(-1).content, words).toMatch(expected);
    }
  });

  test("an emergency is answered with the request in view", async () => {
    const type = newPerson().adapters[adapter];
    await type(DOSE[0]);
    expect((await type("she swallowed the bottle")).sent[0].content).toBe(DOSE[0]);
  });

  test("if the model cannot explain, the question's own help does", async () => {
    const { adapters, model } = newPerson();
    model.enqueue(new Error("down"));
    await adapters[adapter](DOSE[0]);
    expect((await adapters[adapter]("what if I can't tell?")).said).toMatch(/^Weigh them, or ask a pharmacist\./);
    expect((await adapters[adapter]("12 kg")).sent.at(-1).content).toMatch(/^What dose[^]*can't tell[^]*12 kg/);
  });

  test("typed words reach the model word for word, whatever they are read as", async () => {
    const given = {
      sense: { selected: [1] },
      currency: { selected: [0] },
      what: { text: "a part" },
      when: { text: "a part" },
    };
    const reading = fc.oneof(
      fc.record({
        reply: fc.record({ intent: fc.constantFrom("OPTION_SELECTED", "ANSWERED"), given: fc.constant(given) }),
      }),
      fc.record({
        reply: fc.record({
          intent: fc.constantFrom("META", "UNCLEAR", "YES", "NO", "SKIP", "NEW_TOPIC"),
          neither: fc.boolean(),
        }),
      }),
      fc.constantFrom({ reply: { intent: "UNCLEAR" }, paused: true }, { reply: { intent: "META" }, urgent: true }),
    );
    const words = fc
      .string({ unit: "grapheme", minLength: 1, maxLength: 30 })
      .map((text) => text.trim())
      .filter(Boolean);
    const replies = fc.uniqueArray(fc.tuple(words, reading), { maxLength: 5, selector: ([text]) => text });

    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom("Mercury", "Convert 50 to euros", "Plan it"),
        replies,
        async (request, script) => {
          const type = newPerson(Object.fromEntries(script)).adapters[adapter];
          const typed = [];
          let prompt;
          for (const text of [request, ...script.map(([text]) => text), "Tell me about Venus"]) {
            typed.push(text);
            const { sent } = await type(text);
            prompt = sent?.flatMap(({ role, content }) => (role === "user" ? content : [])).join("\n");
            if (prompt) for (const each of typed) expect(prompt).toContain(each);
          }
          expect(prompt).toBeDefined();
        },
      ),
      { numRuns: 40 },
    );
  });
});

describe("a complaint, on the page and through /api/subject-line", () => {
  const complaint = "The roads are terrible";
  const adapters = {
    async page({ send }, click) {
      const { clarification } = await send({ message: complaint, mode: "civic" });
      const { message, assumptions } = await send(click);
      return [clarification.questions[0].question, message.metadata.civic.subject_line, assumptions.length];
    },
    async subjectLine({ chat }, click) {
      const { interaction_id, clarification_questions } = await chat.subjectLine({ raw_input: complaint });
      const { subject_line, assumptions } = await chat.subjectLine({ interaction_id, ...click });
      return [clarification_questions[0].question, subject_line, assumptions.length];
    },
  };

  describe.each(Object.entries(adapters))("%s", (_, play) => {
    test.each([
      [{ answers: { scope: "national" } }, "For national offices", 0],
      [{ answers: {} }, "For local offices", 0],
      [{ skip: true }, "For local offices", 1],
    ])("%j gives %s", async (click, line, assumed) => {
      expect(await play(newPerson(), click)).toEqual(["Who should act?", line, assumed]);
    });

    test("refuses what was not offered", async () => {
      await expect(play(newPerson(), { answers: { scope: "state" } })).rejects.toThrow("was not offered");
    });
  });
});

test("a transcript from release 0.1.0 is still understood, with its count", async () => {
  const footer = '\n\nReply in your own words, ask "what do you mean?", or say "skip".';
  const messages = [
    DOSE[0],
    DOSE[1] + footer,
    "huh",
    `Doses go by weight. ${DOSE[1]}${footer}`,
    "what",
    `A rough answer is enough, and if you skip, I'll do my best without it. ${DOSE[1]}${footer}`,
  ].map((content, index) => ({ role: index % 2 ? "assistant" : "user", content }));
  const reply = (content) => newPerson().v1([...messages, { role: "user", content }]);
  expect((await reply("explain")).said).toContain("or we can skip this for now");
  expect((await reply("12 kg")).sent).toEqual([
    { role: "user", content: expect.stringMatching(/^What dose[^]*12 kg/) },
  ]);
});

test("a question that would no longer be asked is taken from its text", async () => {
  const card =
    'Which Jaguar?\n\n1. The cat\n2. The car\n\nReply with a number or your own words, ask "what do you mean?", or say "skip".';
  const messages = ["Jaguar", card, "2"].map((content, index) => ({ role: index % 2 ? "assistant" : "user", content }));
  expect((await newPerson().v1(messages)).sent[0].content).toMatch(/^Jaguar[^]*The car/);
});

test.each([[[]], ["hello"], [[{ content: "no role" }]]])("the package refuses %j, and says why", async (messages) => {
  await expect(newPerson().clarifier.next(messages)).rejects.toThrow("takes a list of chat messages");
});
