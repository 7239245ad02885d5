import fc from "fast-check";
import { expect, test } from "vitest";
import { parseComplaint, readComplaints } from "@/scripts/corpus/complaints";
import { parseMarks } from "@/scripts/corpus/marked-text";
import { parseMessage, readMessages } from "@/scripts/corpus/messages";
import { parseReplies, readReplies } from "@/scripts/corpus/replies";
import { expandLine } from "@/scripts/train/expand-line";
import { LABELS } from "@/scripts/train/labels";
import { seededRandom } from "@/scripts/train/random";

const words = fc.stringMatching(/^[a-zé日]{1,8}(?: [a-z?]{1,8}){0,3}$/u);

test("a message's row gives back its turns", () => {
  const turn = fc.record({ role: fc.constantFrom("user", "assistant"), content: words });
  fc.assert(
    fc.property(fc.array(turn), words, fc.boolean(), (history, message, hasAttachment) => {
      const turns = history.map(({ role, content }) => (role === "user" ? content : `A: ${content}`));
      const line = `code${hasAttachment ? "+file" : ""} ${[...turns, message].join(" >> ")}`;
      expect(parseMessage(line)).toEqual({ label: "code", message, history, hasAttachment, hasNotes: false });
    }),
  );
});

test("a reply's row gives back its card, its picks and its answer", () => {
  fc.assert(
    fc.property(words, words, words, (question, label, text) => {
      const [pick, own] = parseReplies([
        `@chips hi >> ${question} >> a | ${label} = b`,
        `2 ${text}`,
        `own so {${text}}`,
      ]);
      expect(pick).toMatchObject({ intent: "option", selected: [1], text, asked: { question: { question } } });
      expect(pick.asked.question.options[1]).toEqual({ label, description: "b" });
      expect(own.text.slice(own.marks[0].start, own.marks[0].end)).toBe(text);
    }),
  );
});

test("nested marks enclose what they were written round", () => {
  fc.assert(
    fc.property(words, words, words, (before, problem, place) => {
      const { text, marks } = parseComplaint(`local government roads ${before} {${problem} [${place}]}`);
      const enclosed = marks.map(({ tag, start, end }) => [tag, text.slice(start, end)]);
      expect(Object.fromEntries(enclosed)).toEqual({ problem: `${problem} ${place}`, problem_place: place });
    }),
  );
});

test("text with no signs in it is left as it is", () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(parseMarks(text, { place: ["→", "←"] })).toEqual({ text, marks: [] });
    }),
  );
});

test("a template gives a request with and without its piece", () => {
  fc.assert(
    fc.property(words, words, fc.integer(), (start, place, seed) => {
      const expanded = expandLine(
        `(${start}|${start}) [in {place}]`,
        new Map([["place", [place]]]),
        seededRandom(seed),
      );
      expect(expanded).toEqual({ vague: start, whole: `${start} in ${place}` });
    }),
  );
});

test.each([
  [() => parseMessage("ok"), /no message/],
  [() => parseReplies(["@chips hi >> Which? >> a | b", "3 c"]), /no such option/],
  [() => parseReplies(["@slider hi >> Which?"]), /known type/],
  [() => parseComplaint("local government"), /needs a scope/],
])("a broken row is refused with its cause (%#)", (parse, cause) => expect(parse).toThrow(cause));

test("every row of the training text has labels that the encoder knows", () => {
  const { gap, intent, scope, target, topic } = LABELS.heads;
  const unknown = (used, known) => [...new Set(used)].filter((label) => label && !known.includes(label));
  const complaints = readComplaints();
  expect([
    ...unknown(
      readMessages().map(({ label }) => label),
      [...gap, "ok", "ask", "danger"],
    ),
    ...unknown(
      readReplies().map((row) => row.intent),
      intent,
    ),
    ...unknown(
      complaints.flatMap(({ scopes }) => scopes),
      scope,
    ),
    ...unknown(
      complaints.flatMap(({ targets }) => targets),
      target,
    ),
    ...unknown(
      complaints.map((row) => row.topic),
      topic,
    ),
  ]).toEqual([]);
});
