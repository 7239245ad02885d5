import { expect, test } from "vitest";
import { ask, each, PLACE, read, WHO } from "./support";

const MERCURY = ask("Which Mercury do you mean?", [
  "The planet = Closest to the Sun",
  "The element = The liquid metal, Hg",
  "Freddie Mercury = The lead singer of Queen",
]);
const NUMBER = ask('What do you mean by "42"?', ["The number", "The book", "The film"]);
const OUTING = ask("Which kind of outing?", ["Music", "Sports"]);
const TRIP = ask("Which fare?", ["One-way", "Round trip"]);

test.each([
  ["astronomy", MERCURY, 0],
  ["freddie", MERCURY, 2],
  ["the movie", NUMBER, 2],
  ["number 2", NUMBER, 1],
  ["something musical", OUTING, 0],
  ["I'd love to catch a gig in Leeds", OUTING, 0],
  ["sports on the 1st", OUTING, 1],
  ["a roundtrip please", TRIP, 1],
  ["1pm", ask("Which time?", ["11 am", "1 pm"]), 1],
])("%j picks its option with the encoder off", async (text, question, option) => {
  expect(await read(question, text)).toEqual({ intent: "OPTION_SELECTED", selected: [option] });
});

test.each([
  ...each(MERCURY, "Mercury", "I mean mercury", "Mercury Records", "the space programme"),
  ...each(OUTING, "not a gig", "a gig or some tennis", "rock climbing", "who won the tennis?"),
])("%j picks nothing", async (text, question) => {
  expect((await read(question, text)).intent).not.toBe("OPTION_SELECTED");
});

test.each([
  ["who?", WHO, "META"],
  ["I don't know his name", WHO, "META"],
  ["anyone", WHO, "SKIP"],
  ["Skip Bayless", WHO, "ANSWERED"],
  ["city or state?", PLACE, "META"],
  ["none of your business", PLACE, "SKIP"],
  ["Why, Arizona", PLACE, "ANSWERED"],
])("%j is told apart from a name", async (text, question, intent) => {
  expect((await read(question, text)).intent).toBe(intent);
});

test.each(["I need to order new running shoes online", "my bike tyre is flat, please find a repair shop"])(
  "%j is a task, though it opens like a remark",
  async (text) => {
    expect(await read(MERCURY, text)).toEqual({ intent: "NEW_TOPIC" });
  },
);
