import { describe, expect, test } from "vitest";
import { detect, questionFor, turns } from "./detect";

const RIPGREP = turns("What is ripgrep?", "A quick tool for searching files from the command line.");
const HELLO = turns("hi", "Hello! I'm an AI assistant, and I'm happy to help with any questions or tasks you have.");
const filler = (count: number) => Array.from({ length: count }, () => turns("Name a colour", "Green.")).flat();

describe("the conversation", () => {
  test.each([
    ["How do I install it?", RIPGREP],
    ["summarize that", RIPGREP],
    ["why?", RIPGREP],
    ["When did he die?", turns("who wrote dune", "Frank Herbert wrote it.")],
    ["explain this code", turns("Show me a sort", "def sort(a): return sorted(a)")],
    ["42", turns("Quiz me on sums", "What is 6 times 7?")],
    ["Mercury", turns("Name the inner planets", "There are four that orbit close to the Sun.")],
    ["What is the minimum wage?", turns("I'm moving to Denmark", "Congratulations!")],
    ["What is the minimum wage?", [...filler(3), ...turns("I live in Leeds", "Noted."), ...filler(15)]],
    ["How do I sort an array?", turns("I'm learning Rust", "Good choice.")],
    ["Convert 50 to euros", turns("I have 50 dollars", "Nice.")],
    ["How much ibuprofen can I give my son?", turns("My son is 4 and weighs 16 kg", "Thanks.")],
  ])("makes %s clear (%#)", async (message, history) => {
    expect((await detect(message, { history })).outcome).toBe("answer");
  });

  test.each([
    ["How do I install it?", HELLO],
    ["42", HELLO],
    ["When did he die?", RIPGREP],
    ["fix this code", RIPGREP],
    ["Proofread my letter", RIPGREP],
    ["What is the minimum wage?", RIPGREP],
    ["Convert 50 to euros", RIPGREP],
    ["tell me about", RIPGREP],
  ])("leaves %s open (%#)", async (message, history) => {
    expect((await detect(message, { history })).outcome).toBe("ask");
  });

  test("danger a turn ago still stops a question", async () => {
    const history = turns("My son can't breathe", "Call an ambulance now.");
    expect(await detect("What dose should I give?", { history })).toMatchObject({ outcome: "answer", urgent: true });
  });
});

test.each(["fix this code", "What is this?", "summarize", "Who is he?"])(
  "an attachment makes %s clear",
  async (message) => {
    expect((await detect(message, { hasAttachment: true })).outcome).toBe("answer");
  },
);

describe("notes and remembered facts", () => {
  test.each([
    ["What is the minimum wage?", { notes: ["I live in Manitoba"] }, "Manitoba"],
    [
      "What is the minimum wage?",
      { notes: ["# Me\n- I live in **Winnipeg, Manitoba** with my dog."] },
      "Winnipeg, Manitoba",
    ],
    ["What is the minimum wage?", { notes: ["I used to live in Ohio. I'm based in Leeds now."] }, "Leeds"],
    ["Will it rain tomorrow?", { notes: ["Location: Flin Flon"] }, "Flin Flon"],
    ["What is the minimum wage?", { facts: { place: "Kerala" }, notes: ["I live in Manitoba"] }, "Kerala"],
    ["How do I sort an array?", { facts: { programming_language: "Rust" } }, "Rust"],
    ["How do I sort an array?", { notes: ["I mostly write TypeScript."] }, "TypeScript"],
    ["Convert 50 to euros", { notes: ["I am paid in Canadian dollars."] }, "Canadian dollars"],
    ["Mercury", { notes: ["Chemistry revision: mercury is a toxic metal."] }, "The element"],
  ])("%s with %j assumes %s", async (message, standing, reading) => {
    expect(await detect(message, standing)).toMatchObject({ outcome: "assume", reading });
  });

  test.each([
    ["What is the minimum wage?", { notes: ["Trip ideas: Japan, Peru"] }],
    ["What is the minimum wage?", { notes: ["My sister lives in Ohio.", "I don't live in Texas."] }],
    ["What is the minimum wage?", { notes: ["I live in fear of spiders."] }],
    ["Convert 50 to euros", { facts: { currency: "Euros" } }],
  ])("%s with %j still asks", async (message, standing) => {
    expect((await detect(message, standing)).outcome).toBe("ask");
  });

  test("a place in the message wins over a remembered one", async () => {
    expect((await detect("What is the minimum wage in Ohio?", { facts: { place: "Kerala" } })).outcome).toBe("answer");
  });
});

describe("a second round", () => {
  const afterReply = async (message: string, reply: string) =>
    detect(message, { answered: [{ question: await questionFor(message), reply }] });

  test.each([
    ["What dose should I give my child?", "ibuprofen", "age"],
    ["What dose should I take?", "it's paracetamol, for my toddler", "age"],
    ["Do I need a visa?", "Japan", "passport"],
    ["tell me about", "Mercury", "sense"],
    ["what is", "the minimum wage", "place"],
  ])("%s, then %s, asks for the %s", async (message, reply, id) => {
    expect(await afterReply(message, reply)).toMatchObject({ outcome: "ask", question: { id } });
  });

  test.each([
    ["What dose should I give my child?", "ibuprofen, she is 6 years old"],
    ["What dose should I take?", "ibuprofen"],
    ["What dose should I take?", "the blue one"],
    ["What is the minimum wage?", "where I live"],
    ["fix this code", "it's in Python"],
    ["Mercury", "The planet"],
    ["When did he die?", "that guy"],
  ])("%s, then %s, is not asked again", async (message, reply) => {
    expect((await afterReply(message, reply)).outcome).not.toBe("ask");
  });

  test("there is no third", async () => {
    const answered = [
      { question: await questionFor("what is"), reply: "the dose for my child" },
      { question: await questionFor("What dose should I take?"), reply: "ibuprofen" },
    ];
    expect((await detect("what is", { answered })).outcome).toBe("answer");
  });
});
