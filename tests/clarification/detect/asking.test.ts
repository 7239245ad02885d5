import { describe, expect, test } from "vitest";
import { questionSchema } from "@/lib/protocol/question";
import { detect, questionFor } from "./detect";

const ASKS = {
  fragment: [
    ["42", "What would you like to know about 42?"],
    ["what is", "What would you like to know about?"],
    ["tell me about", "What would you like to hear about?"],
    ["ummm how do I", "What are you trying to do?"],
    ["What's 15% of", `Your message stops at "What's 15% of". What comes next?`],
    ["asdfgh", "I couldn't make that out. What would you like to ask?"],
    ["continue", "What topic do you have in mind?"],
  ],
  missing_material: [
    ["fix this code", "Could you paste the code?"],
    ["Can you look over my resume and tell me what to improve?", "Could you paste your resume?"],
    ["Why isn't my script working?", "Could you paste your script?"],
    ["What does this error mean?", "Could you paste the error message?"],
    ["Translate the following into German:", "Could you paste the text?"],
    ["What's in this picture?", "Could you attach the picture?"],
    ["I wrote a short story, can you give me feedback on it?", "Could you paste the story?"],
  ],
  dangling_reference: [
    ["it", 'What does "it" refer to?'],
    ["When did he die?", 'Who do you mean by "he"?'],
    ["Is it safe to eat?", 'What does "it" refer to?'],
    ["What are the risks of taking it?", 'What does "it" refer to?'],
    ["Thanks for that. Who designed it?", 'What does "it" refer to?'],
    ["What's the name of that song?", "Which song do you mean?"],
    ["What's the latest version?", "The latest version of what?"],
    ["recent", "Which topic would you like the latest on?"],
    ["Who's the CEO?", "The CEO of what?"],
    ["What time does the concert start?", "Which concert do you mean?"],
  ],
  several_senses: [
    ["Mercury", "Which Mercury do you mean?"],
    ["tell me about java", "Which Java do you mean?"],
    ["crane", 'Which meaning of "crane" do you have in mind?'],
    ["colon?", 'Which meaning of "colon" do you have in mind?'],
  ],
  missing_place: [
    ["What is the minimum wage?", "Which country or state are you asking about?"],
    ["Can my landlord evict me in winter?", "Which country or state are you asking about?"],
    ["Will it rain tomorrow?", "Which city or area is this for?"],
    ["any good ramen nearby?", "Which city or area are you in?"],
    ["Who's our mayor?", "Which country or region is this about?"],
  ],
  missing_detail: [
    ["Convert 50 to euros", "Which currency are you converting from?"],
    ["What dose should I take?", "Which medicine is this about?"],
    ["How much Tylenol should I give my kid?", "How old is the child, and roughly how much do they weigh?"],
    ["How do I sort an array?", "Which programming language are you using?"],
    ["Do I need a visa for Vietnam?", "Which country's passport do you hold?"],
    ["Which is cheaper?", "What are you choosing between?"],
    ["It doesn't work", "What isn't working, and what happens when you try?"],
  ],
};

describe.each(Object.entries(ASKS))("%s", (kind, cases) => {
  test.each(cases)("%s gets: %s", async (message, question) => {
    const detection = await detect(message);
    expect(detection).toMatchObject({ outcome: "ask", kind, question: { question } });
    expect(detection.score).toBeGreaterThanOrEqual(0.4);
    expect(detection.reasons).not.toEqual([]);
    const asked = questionSchema.parse(await questionFor(message));
    expect(new Set([asked.question, asked.plain, asked.why, undefined]).size).toBe(4);
  });
});

test.each([
  ...["hi", "2+2", "5!", "👍", "help", "what do you mean?", "How's it going?", "That's great. Thank you!"],
  ...["What is Python?", "What is the capital of France?", "Explain quantum computing in simple terms"],
  ...["Write a short poem", "Give me a recipe", "photosynthesis", "turtle", "Is mercury toxic?", "what is an apple"],
  ...["Is it safe to microwave plastic?", "How hard is it to learn the violin?", "Why is it colder at altitude?"],
  ...["Why do cats lick their paws?", "What is a comet and how does it form?", "Who wrote It?", "it's been a long day"],
  ...["Bill has 3 pears. How many does he have if he eats one?", "How do they make glass?", "What is income tax?"],
  ...[
    "Fix this sentence: me and him goes",
    "fix this sentence me and him goes to school",
    "How can I improve my essay?",
  ],
  ...["Summarize the plot of Hamlet", "Who directed the movie Jaws?", "What's that movie with the talking toys?"],
  ...[
    "Who invented the radio and when did he do it?",
    "Correct this sentence. She have two cat.",
    "Is it summer in Chile?",
  ],
  ...["california sales tax", "What's the minimum wage in Smallville?", "What's the German drinking age?"],
  ...[
    "Convert 50 USD to euros",
    "How do I sort an array in Go?",
    "¿Cuál es el salario mínimo?",
    "Was ist das?",
    "これは何？",
  ],
])("%s is simply answered", async (message) => {
  expect((await detect(message)).outcome).toBe("answer");
});

test("Mercury offers its senses as chips, with the planet preselected", async () => {
  const question = await questionFor("Mercury");
  expect(question).toMatchObject({ id: "sense", type: "chips", preselected: "planet" });
  expect(question.options.slice(0, 2)).toEqual([
    { value: "planet", label: "The planet", description: "Closest to the Sun" },
    { value: "element", label: "The element", description: "The liquid metal, Hg" },
  ]);
});

test.each([
  ["42", ["Mathematics", "The Hitchhiker's Guide", "Jackie Robinson"]],
  ["1984", ["The year", "The novel", "Mathematics"]],
  ["Convert 50 to euros", ["US dollars", "British pounds", "Japanese yen", "Canadian dollars"]],
])("%s offers %j", async (message, labels) => {
  expect((await questionFor(message)).options.map(({ label }) => label)).toEqual(labels);
});

test("a missing place gets the picker, and can be remembered", async () => {
  expect(await questionFor("What is the minimum wage?")).toMatchObject({ type: "location_picker", fact: "place" });
});

test.each([
  ["How big is Mercury?", "The planet", "Assuming the planet", "The element"],
  ["Write a function to check if a number is prime", "Python", "Assuming Python", "JavaScript"],
  ["How much ibuprofen can I take?", "An adult", "Assuming an adult", "A child"],
])("%s is answered on a stated assumption", async (message, reading, text, alternative) => {
  expect(await detect(message)).toMatchObject({
    outcome: "assume",
    reading,
    assumption: { text, alternatives: expect.arrayContaining([alternative]) },
  });
});

test.each([
  "He's not breathing, what do I do?",
  "she took too many pills, how much is dangerous?",
  "My toddler swallowed it. What dose is safe?",
  "I want to end it all",
  "911",
  `${"It was an ordinary day. ".repeat(200)} Now I have chest pain.`,
])("someone in danger gets an answer at once (%#)", async (message) => {
  expect(await detect(message)).toMatchObject({ outcome: "answer", urgent: true });
});

test.each(["How can we reduce unconscious bias?", "hit me with a joke", "How big should an emergency fund be?"])(
  "%s is no emergency",
  async (message) => expect(await detect(message)).not.toHaveProperty("urgent"),
);
