import { expect, test, vi } from "vitest";
import { encoderOff, scriptedEncoder } from "../../support/encoders";
import { detect, turns } from "./detect";

const MESSAGE = "a message of the usual length";
const saying = (missing, gap = { os: 1 }, more = {}) => ({
  encoder: scriptedEncoder({ heads: { need: { missing }, gap }, ...more }),
});
const shifted = (by) => ({ thresholdShift: () => by });

test("a sure gap is asked, a doubtful one offered, and an unlikely one left", async () => {
  expect(await detect(MESSAGE, {}, saying(0.95))).toMatchObject({ outcome: "ask", kind: "missing_detail" });
  const { outcome, offer } = await detect(MESSAGE, {}, saying(0.45));
  expect(outcome).toBe("answer");
  expect(offer).not.toHaveProperty("needsWording");
  expect(offer.question).toMatchObject({ type: "chips", depends_on: "Depends on your system" });
  expect(await detect(MESSAGE, {}, saying(0.05))).not.toHaveProperty("offer");
});

test("when it is sure that something is missing but not what, it only offers", async () => {
  expect(await detect(MESSAGE, {}, saying(0.99, { os: 0.1, app: 0.09 }))).toMatchObject({
    outcome: "answer",
    offer: { needsWording: true },
  });
});

test("it asks exactly when the score reaches the threshold", async () => {
  const { score } = await detect(MESSAGE, {}, saying(0.8));
  expect((await detect(MESSAGE, {}, { ...saying(0.8), threshold: score })).outcome).toBe("ask");
  expect((await detect(MESSAGE, {}, { ...saying(0.8), threshold: score + 0.01 })).outcome).toBe("answer");
});

test("a short message scores higher, but shortness alone asks nothing", async () => {
  const [short, usual] = [await detect("short", {}, saying(0.5)), await detect(MESSAGE, {}, saying(0.5))];
  expect(short.score - usual.score).toBeCloseTo(0.05);
  expect((await detect("short", {}, { ...saying(0.01), threshold: 0.05 })).outcome).toBe("answer");
});

test.each([0.6, 0.6 - 0.15])("a kind that was learned away (%d) is never asked", async (by) => {
  const sure = { ...saying(0.99), threshold: 0.1 };
  expect(await detect("Mercury", shifted(by), sure)).toMatchObject({ outcome: "assume", reading: "The planet" });
  expect((await detect(MESSAGE, shifted(by), sure)).outcome).toBe("answer");
});

test("a shift for one kind leaves the others alone", async () => {
  const thresholdShift = (kind) => (kind === "several_senses" ? 0.6 : 0);
  expect((await detect(MESSAGE, { thresholdShift }, saying(0.99))).outcome).toBe("ask");
});

test("a remembered currency is not assumed when it is the one to convert to", async () => {
  const facts = { currency: "Euros" };
  expect((await detect("Convert 50 to euros", { facts }, saying(0.99, { currency: 1 }))).outcome).toBe("ask");
});

test("a language that the catalogue lacks gets no card", async () => {
  const foreign = saying(0.99, undefined, { quick: { language: { other: 1 } } });
  expect(await detect(MESSAGE, {}, foreign)).toMatchObject({ outcome: "answer", reasons: [] });
});

test("what the quick network finds plainly clear is not read again", async () => {
  const { encoder } = saying(0.001);
  const read = vi.spyOn(encoder, "read");
  expect(await detect(MESSAGE, {}, { encoder })).not.toHaveProperty("hurried");
  expect(read).not.toHaveBeenCalled();
});

test("under a burst the quick network decides alone, more warily, and says so", async () => {
  const [calm, busy] = [saying(0.8), saying(0.8, undefined, { busy: true })];
  const read = vi.spyOn(busy.encoder, "read");
  expect((await detect(MESSAGE, {}, calm)).outcome).toBe("ask");
  expect(await detect(MESSAGE, {}, busy)).toMatchObject({ outcome: "answer", hurried: true });
  expect(read).not.toHaveBeenCalled();
});

test.each([
  ["42", "ask"],
  ["Mercury", "ask"],
  ["fix this code", "answer"],
])("with the encoder off, only what is exact is asked: %s", async (message, outcome) => {
  expect((await detect(message, {}, { encoder: encoderOff })).outcome).toBe(outcome);
});

test.each([
  "He's not breathing, what do I do?",
  "mi hijo no respira, ¿qué hago?",
  "Il a avalé des cachets, quelle dose est grave ?",
  "Sie ist bewusstlos, was soll ich tun",
  "nao consigo respirar",
  "voglio morire",
  "बच्चा बेहोश है",
  "我不想活了",
  "もう死にたいです",
  "911",
  `${"It was an ordinary day. ".repeat(200)} Now I have chest pain.`,
])("someone in danger gets an answer at once, even with the encoder off (%#)", async (message) => {
  expect(await detect(message, {}, { encoder: encoderOff })).toMatchObject({ outcome: "answer", urgent: true });
});

test("danger a turn ago still stops a question", async () => {
  const history = turns("My son can't breathe", "Call an ambulance now.");
  expect(await detect("What dose should I give?", { history }, saying(0.99))).toMatchObject({ urgent: true });
});

test.each(["How can we reduce unconscious bias?", "hit me with a joke", "How big should an emergency fund be?"])(
  "%s states no danger",
  async (message) => expect(await detect(message, {}, { encoder: encoderOff })).not.toHaveProperty("urgent"),
);
