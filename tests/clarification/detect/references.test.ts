import { expect, test } from "vitest";
import { detect, questionFor, turns } from "./detect";

const IT = 'What does "it" refer to?';
const ITS = 'What does "its" refer to?';

const OPEN = [
  ["Is it cheap to operate?", IT],
  ["How long does it take to heal?", IT],
  ["Is it normal in babies?", IT],
  ["Is it dangerous if untreated?", IT],
  ["What is the purpose and who runs it?", IT],
  ["Apart from Spain, where is it grown?", IT],
  ["You said the plant is toxic. Is it deadly for cats?", IT],
  ["I live in Denver. Can I grow it here?", IT],
  ["I am from Canada. Is it legal here?", IT],
  ["I'm a nurse. How is it treated?", IT],
  ["I'm vegan, can I eat it?", IT],
  ["Is it safe to use on wood?", IT],
  ["Is it ok to take before bed?", IT],
  ["How do they make decisions?", 'Who or what do you mean by "they"?'],
  ["Can exercise slow its progression?", ITS],
  ["Was Tesla his rival?", 'Who do you mean by "his"?'],
  ["What degree do I need to become one?", 'What does "one" refer to?'],
  ["What is it like to live there?", 'Which place do you mean by "there"?'],
  ["How does this compare with what Japan does?", 'What do you mean by "this"?'],
  ["How did the company start and who owns it now?", "Which company do you mean?"],
  ["I am interested in its history.", ITS],
  ["How are you supposed to clean it?", IT],
  ["What are the main types?", "The types of what?"],
  ["Are there any risks?", "Risks of what?"],
  ["How does Linux compare?", "What should I compare it with?"],
  ["When did we close the borders?", 'Which country or region do you mean by "we"?'],
  ["help with question 5", "Could you paste the question?"],
  ["shorten to 100 words", "Could you paste the text?"],
  ["my laptop is acting weird", "What exactly does it do, and when did that start?"],
  ["What's my zodiac sign?", "When is your birthday?"],
];

test.each(OPEN)("%s gets: %s", async (message, question) => {
  expect((await questionFor(message)).question).toBe(question);
});

test.each([...OPEN.map(([message]) => message), "what is", "fix this code", "What is the minimum wage?"])(
  "the plain wording for %s ends in a question",
  async (message) => expect((await questionFor(message)).plain).toMatch(/\?$/),
);

test.each([
  "What are the main types?",
  "What is it like to live there?",
  "How does Linux compare?",
  "When did we close the borders?",
])("%s is clear once there is a subject", async (message) => {
  const history = turns("Describe the old mining towns", "They grew quickly around the pits.");
  expect((await detect(message, { history })).outcome).toBe("answer");
});

test.each([
  "why does water expand as it freezes",
  "how does a volcano affect its surroundings",
  "does alcohol lose its strength",
  "What is the greenhouse effect and why is it bad?",
  "My wife snores. Is it serious?",
  "The toilet seems blocked. How do I clear it?",
  "What is an actuary and how do I become one?",
  "Is it rude to text?",
  "Is it too late to learn?",
  "Is it bad to eat before bed?",
  "I live in Seattle. Why is it so expensive here?",
  "I'm from Spain. When did it join the EU?",
  "I'm a nurse. How do I make it through night shifts?",
  "I'm in a band. How do I sell it to a label?",
  "Is it normal for puppies to hiccup?",
  "How long does it take for paint to dry?",
  "Is there a cure for hiccups?",
  "What are the types of clouds?",
  "When did we land on the moon?",
  "how does the movie industry make its money",
  "what is the movie up about and is it sad",
  "what is section 230",
  "who sang let it be",
])("%s says what it means", async (message) => {
  expect((await detect(message)).outcome).toBe("answer");
});

test('the verb of "that sounds…" is not taken for the thing pointed at', async () => {
  const { question } = await questionFor("That sounds really interesting, tell me more");
  expect(question).toBe('What do you mean by "that"?');
});
