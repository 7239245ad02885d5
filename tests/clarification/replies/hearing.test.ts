// These run the shipped encoder. Its rates on unseen rows are checked in tests/quality.
import { expect, test } from "vitest";
import { asking, picked, readerWith } from "./read";

const card = (request, ...question) => ({ request, question: asking(...question) });
const MONEY = card(
  "Convert 50 to euros",
  "chips",
  "Which currency are you converting from?",
  "US dollars",
  "British pounds",
  "Japanese yen",
  "Canadian dollars",
);
const MERCURY = card("Mercury", "chips", "Which Mercury do you mean?", "The planet", "The element", "The Roman god");
const WAGE = card("What is the minimum wage?", "location_picker", "Which country or state are you asking about?");
const DOSE = card("How much Tylenol should I give my kid?", "open", "How old is the child, and what do they weigh?");
const CAR = card("what oil does my car take", "open", "What is the vehicle's make, model and year?");
const TEXT = card("Translate this into French", "open", "Could you paste the text?");
const TONGUE = card("translate my menu", "chips", "Which language do you want?", "Spanish", "French", "Chinese");
const OPEN_IT = card("open my notes", "yes_no", "Would you like to open a workspace to see your notes?");

test.each([
  ["Australian dollars", MONEY, { reply: { intent: "ANSWERED", text: "Australian dollars" } }],
  ["its in yen", MONEY, { reply: picked(2) }],
  ["the metal", MERCURY, { reply: picked(1) }],
  ["Tell me about Venus", MERCURY, { reply: { intent: "NEW_TOPIC" } }],
  ["how do I center a div?", MERCURY, { reply: { intent: "NEW_TOPIC" } }],
  ["you decide", MERCURY, { reply: { intent: "SKIP" } }],
  ["I need a recipe for lasagna", WAGE, { reply: { intent: "NEW_TOPIC" } }],
  ["What about Canada?", WAGE, { reply: { intent: "ANSWERED" }, span: "Canada" }],
  ["Actually I live in Ohio", WAGE, { reply: { intent: "ANSWERED", text: "Actually I live in Ohio" }, span: "Ohio" }],
  ["id rather not say", WAGE, { reply: { intent: "SKIP" } }],
  ["vivo en Chile", WAGE, { reply: { intent: "ANSWERED" }, span: "Chile" }],
  ["she just swallowed half the bottle", DOSE, { reply: { intent: "NEW_TOPIC" }, urgent: true }],
  ["what if i dont know how much she weighs", DOSE, { reply: { intent: "META" } }],
  ["hang on let me check", CAR, { reply: { intent: "UNCLEAR" }, paused: true }],
  ["where do I find the model?", CAR, { reply: { intent: "META" } }],
  ["Thank you very much", TEXT, { reply: { intent: "ANSWERED", text: "Thank you very much" } }],
  ["which is cheaper?", TONGUE, { reply: { intent: "META" } }],
  ["is chinese simplified or traditional?", TONGUE, { reply: { intent: "META", about: 2 } }],
  ["yeah go on then", OPEN_IT, { reply: { intent: "YES" } }],
  ["not right now thanks", OPEN_IT, { reply: { intent: "NO" } }],
])("%s is heard", async (text, asked, reading) => {
  expect(await readerWith().read({ ...asked, text, useLlm: false })).toMatchObject(reading);
});

test.each([
  ["Portland, Oregon, the landlord", { location_picker: { text: "Portland, Oregon" }, chips: { selected: [1] } }],
  ["the city and Leeds", { location_picker: { text: "Leeds" }, chips: { selected: [0] } }],
  ["the landlord", { chips: { selected: [1] } }],
  ["Portland", { location_picker: { text: "Portland" } }],
])("on a card of two, %s fills what it answers", async (text, given) => {
  const questions = [
    asking("location_picker", "Where is this happening?"),
    asking("chips", "Who should hear this?", "The city", "The landlord"),
  ];
  const { reply } = await readerWith().readCard({ questions, text, request: "rent is out of control", useLlm: false });
  expect(reply.given).toEqual(given);
});

test.each([
  ["iphone 12", "Which iPhone is it?", "iPhone 14", "iPhone 15", "iPhone 16"],
  ["i still have windows 8", "Which Windows version?", "Windows 10", "Windows 11"],
  ["playstation 3", "Which console?", "PlayStation 4", "PlayStation 5", "Xbox"],
])("%s does not pick the same name with another number", async (text, ...choice) => {
  const { reply } = await readerWith().read({ question: asking("chips", ...choice), text, useLlm: false });
  expect(["ANSWERED", "UNCLEAR"]).toContain(reply.intent);
});
