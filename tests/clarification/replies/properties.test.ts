import fc from "fast-check";
import { expect, test } from "vitest";
import { phrases } from "@/lib/clarification/replies/text/phrases";
import { tokenize } from "@/lib/clarification/replies/text/tokenize";
import { ask, DELETE, MERCURY, PASTE, PLACE, read, readCard, setUp } from "./support";

const WORDS =
  `yes no not don't but and or the first last second two one 1 2 7 a b option all both neither what why explain skip
  it delete keep planet metal york new c++ , . ? ok if wait __proto__ constructor 👍 \0 \ud800`.split(/\s+/);
const sentence = fc.array(fc.constantFrom(...WORDS), { maxLength: 9 }).map((words) => words.join(" "));
const text = fc.oneof(sentence, sentence, fc.string({ unit: "binary" }));
const question = fc
  .tuple(
    text,
    fc.array(text, { minLength: 1, maxLength: 5 }),
    fc.constantFrom("chips", "single_choice", "location_picker", "yes_no", "open"),
  )
  .map(([words, labels, type]) => ask(words, type === "yes_no" || type === "open" ? [] : labels, type));

function expectOptionsOf(asked, selected) {
  expect(selected.length).toBeGreaterThan(0);
  expect(selected).toEqual(asked.options.map((_, i) => i).filter((i) => selected.includes(i)));
}

test("any reply to any question names only options that exist, each once and in order", () =>
  fc.assert(
    fc.asyncProperty(question, text, async (asked, words) => {
      const reply = await read(asked, words);
      if (reply.intent === "OPTION_SELECTED") expectOptionsOf(asked, reply.selected);
      if (reply.about !== undefined) expectOptionsOf(asked, [reply.about]);
      if (reply.intent === "ANSWERED") expect([asked.type === "yes_no", reply.text]).toEqual([false, words.trim()]);
    }),
  ));

test("any reply to any card fills only its questions, with options that exist", () =>
  fc.assert(
    fc.asyncProperty(question, question, text, fc.boolean(), async (a, b, words, wayOutOffered) => {
      const questions = [a, b].map((asked, i) => ({ ...asked, id: String(i) }));
      const { given } = await readCard(questions, words, wayOutOffered);
      if (given) expect(Object.keys(given).length).toBeGreaterThan(0);
      for (const [id, answer] of Object.entries(given ?? {})) {
        if (answer.selected) expectOptionsOf(questions[id], answer.selected);
        else expect(words).toContain(answer.text);
      }
    }),
  ));

test("typing a label picks it, whatever it says", () =>
  fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(text.map((label) => label.trim()).filter(Boolean), { minLength: 1, maxLength: 5 }),
      async (labels) => {
        expect(await read(ask("Which?", labels), labels[0])).toEqual({ intent: "OPTION_SELECTED", selected: [0] });
      },
    ),
  ));

test("a reply that ends by refusing never confirms a deletion", () =>
  fc.assert(
    fc.asyncProperty(
      sentence,
      fc.constantFrom("no", "don't", "don't delete it", "cancel", "wait"),
      async (start, end) => {
        expect((await read(DELETE, `${start}, ${end}`)).intent).not.toBe("YES");
      },
    ),
  ));

test("a reply that is read as META never reaches the encoder", () =>
  fc.assert(
    fc.asyncProperty(text, async (words) => {
      const { reader, encoder } = setUp();
      const { reply } = await reader.readCard({
        questions: [MERCURY, PLACE],
        text: words,
        useLlm: false,
        wayOutOffered: false,
      });
      expect(reply.intent === "META" && encoder.embed.mock.calls.length > 0).toBe(false);
    }),
  ));

test("tokens are never empty, and hold neither a space nor the joiner that phrases use", () =>
  fc.assert(fc.property(text, (words) => tokenize(words).every((token) => /^[^\s_]+$/.test(token)))));

test.each([
  ["do not care", true],
  ["i do not mind", true],
  ["i do not", false],
  ["i do not careful", false],
])("a template matches whole words: %j is %s", (words, matches) => {
  expect(phrases("[i] do not (care|mind)").are(words.split(" "))).toBe(matches);
});

test.each(["a", " ", "?", "yes ", "first, ", "1.", "'", "\n", "(a", "ﷺ", "\0"])(
  "100,000 characters of %j agree to nothing",
  async (piece) => {
    const words = `${piece.repeat(100_000 / piece.length)}x`;
    const huge = ask(
      words,
      Array.from({ length: 100 }, (_, i) => `${words.slice(0, 990)}${i} = ${words.slice(0, 20_000)}`),
    );
    for (const asked of [DELETE, MERCURY, PASTE, huge]) {
      expect(["YES", "OPTION_SELECTED"]).not.toContain((await read(asked, words)).intent);
    }
  },
);
