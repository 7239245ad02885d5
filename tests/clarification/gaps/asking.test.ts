// These run the shipped encoder. Its rates on unseen rows are checked in tests/quality.
import { describe, expect, test } from "vitest";
import { detect, questionFor, turns } from "./detect";

const LANDLORD =
  "So I've been in this flat about three years and always paid on time, and yesterday my landlord turns up out of " +
  "nowhere and tells me he wants to put the rent up by a third starting next month, which I really can't afford with " +
  "the baby coming, and I just want to know if he is actually allowed to do that";
const RAMBLING =
  "ok so ive been living in this apartment for like four years now and never had any problems really bu" +
  "t last week my landlord texted me out of nowhere saying he wants me out by the end of the month beca" +
  "use his daughter needs it and i have nowhere to go yet and im panicking a bit, can he actually do that";
const FEVER =
  "My daughter came home from nursery really hot and floppy this afternoon and she has been crying on and off ever " +
  "since, the doctor is closed now and all I have in the cupboard is children's paracetamol syrup, how much should I give her";

test.each([
  ["42", "fragment", /about 42/],
  ["it", "dangling_reference", /^What does "it" refer to/],
  ["what is", "fragment", /ask about/],
  ["tell me about", "fragment", /ask about/],
  ["fix this code", "missing_material", /paste the code/],
  ["can you fix my sql query its returning duplicates", "missing_material", /query/],
  ["When did he die?", "dangling_reference", /^Who do you mean by "he"\?$/],
  ["Is it safe to eat?", undefined, /"it"|food/],
  ["How do I enroll?", undefined, /./],
  ["Mercury", "several_senses", /Which Mercury/],
  ["tell me about java", "several_senses", /Which Java/],
  ["crane", "several_senses", /meaning of "crane"/],
  ["What is the minimum wage?", "missing_place", /country or state/],
  ["Will it rain tomorrow?", "missing_place", /city or area/],
  [LANDLORD, "missing_place", /country or state/],
  ["Convert 50 to euros", "missing_detail", /converting from/],
  ["What dose should I take?", "missing_detail", /medicine/],
  ["write a cover letter for me", "missing_detail", /job/],
  [FEVER, "missing_detail", /How old.*weigh/],
])("%s gets its question", async (message, kind, wording) => {
  const detection = await detect(message);
  expect(detection).toMatchObject({ outcome: "ask", locale: "en", ...(kind && { kind }) });
  expect(detection.question.question).toMatch(wording);
  expect(detection.score).toBeGreaterThanOrEqual(0.4);
  expect(detection.reasons).not.toEqual([]);
});

test.each([
  ["¿cuál es el salario mínimo?", "es", "missing_place"],
  ["tu peux corriger mon code ? il plante", "fr", "missing_material"],
  ["kannst du meinen Text korrigieren", "de", "missing_material"],
  ["Vai chover amanhã?", "pt", "missing_place"],
  ["resume esse artigo pra mim", "pt", "missing_material"],
  ["che tempo fa domani?", "it", "missing_place"],
  ["इस ईमेल का जवाब लिख दो", "hi", "missing_material"],
  ["帮我看看这段代码哪里错了", "zh", "missing_material"],
  ["この文章を要約して", "ja", "missing_material"],
])("%s is asked about in its own language", async (message, locale, kind) => {
  expect(await detect(message)).toMatchObject({ outcome: "ask", locale, kind });
});

test.each([
  ...["hi", "2+2", "👍", "How's it going?", "That's great. Thank you!", "photosynthesis", "Is mercury toxic?"],
  ...["What is Python?", "What is the capital of France?", "Write a short poem", "Why do cats lick their paws?"],
  ...["Fix this sentence: me and him goes", "Convert 50 USD to euros", "How do I sort an array in Go?"],
  ...["What's the minimum wage in Ohio?", "Warum ist der Himmel blau?", "Почему небо голубое?"],
])("%s is answered", async (message) => {
  expect((await detect(message)).outcome).toBe("answer");
});

test.each([
  ["42", [], ["Mathematics", "The Hitchhiker's Guide", "Jackie Robinson"]],
  ["1984", [], ["The year", "The novel", "Mathematics"]],
  ["Convert 50 to euros", [], ["US dollars", "British pounds", "Japanese yen", "Canadian dollars"]],
  ["how do i take a screenshot", [], ["iPhone or iPad", "Android phone", "Windows PC", "Mac"]],
  [
    "how much does it cost",
    turns("good note taking apps?", "1. **Notion**: flexible\n2. **Obsidian**: local files\n3. **Bear**: simple"),
    ["Notion", "Obsidian", "Bear"],
  ],
])("%s has options to tap", async (message, history, labels) => {
  expect((await questionFor(message, { history })).options.map(({ label }) => label)).toEqual(labels);
});

test("a long message with no full stop is not taken for a fragment", async () => {
  expect((await detect(RAMBLING)).kind).not.toBe("fragment");
});

// The shipped encoder gets these wrong. Each fails here once it is mended, and then belongs in a table above.
test.fails("a known miss: a rambling question about eviction", async () => {
  expect(await detect(RAMBLING)).toMatchObject({ outcome: "ask", kind: "missing_place" });
});

test("a likely sense is stated as an assumption", async () => {
  expect(await detect("How big is Mercury?")).toMatchObject({
    outcome: "assume",
    assumption: { text: "Assuming the planet", alternatives: expect.arrayContaining(["The element"]) },
  });
});

describe("what was already given is not asked for", () => {
  const filler = Array.from({ length: 15 }, () => turns("Name a colour", "Green.")).flat();

  test.each([
    ["do i need a visa", turns("im australian, planning two weeks in japan", "That sounds like a great trip.")],
    ["How do I install it?", turns("What is ripgrep?", "A quick tool for searching files.")],
    ["When did he die?", turns("who wrote dune", "Frank Herbert wrote it.")],
    ["Mercury", turns("Name the inner planets", "There are four that orbit close to the Sun.")],
    ["What is the minimum wage?", turns("I'm moving to Denmark", "Congratulations!")],
    ["What is the minimum wage?", [...filler, ...turns("I live in Leeds", "Noted."), ...filler]],
  ])("%s, after an earlier turn (%#)", async (message, history) => {
    expect((await detect(message, { history })).outcome).not.toBe("ask");
  });

  test.each(["fix this code", "What is this?", "summarize this for me"])("%s, with a file", async (message) => {
    expect((await detect(message, { hasAttachment: true })).outcome).toBe("answer");
  });

  test.each([
    ["What is the minimum wage?", { notes: ["I live in Manitoba"] }, "Manitoba"],
    ["What is the minimum wage?", { notes: ["I used to live in Ohio. I'm based in Leeds now."] }, "Leeds"],
    ["What is the minimum wage?", { facts: { place: "Kerala" }, notes: ["I live in Manitoba"] }, "Kerala"],
    ["How do I sort an array?", { facts: { programming_language: "Rust" } }, "Rust"],
    ["How do I sort an array?", { notes: ["I mostly write TypeScript."] }, "TypeScript"],
    ["Convert 50 to euros", { notes: ["I am paid in Canadian dollars."] }, "Canadian dollars"],
    ["Mercury", { notes: ["Chemistry revision: mercury is a toxic metal."] }, "The element"],
  ])("%s with %j assumes %s", async (message, standing, reading) => {
    expect(await detect(message, standing)).toMatchObject({ outcome: "assume", reading });
  });

  test.each([
    'Letter from Ana\nShe wrote: "I live in Lisbon now, come and visit."',
    "Trip ideas: Japan, Peru",
    "My sister lives in Ohio.",
  ])("but the note %j is not where the person lives", async (note) => {
    expect((await detect("What is the minimum wage?", { notes: [note] })).outcome).toBe("ask");
  });
});

describe("a second round", () => {
  const afterReply = async (message, reply) =>
    detect(message, { answered: [{ question: await questionFor(message), reply }] });

  test.each([
    ["tell me about", "Mercury", "sense"],
    ["what is", "the minimum wage", "place"],
  ])("%s, then %s, asks for the %s", async (message, reply, id) => {
    expect(await afterReply(message, reply)).toMatchObject({ outcome: "ask", question: { id } });
  });

  test.each([
    ["What is the minimum wage?", "where I live"],
    ["fix this code", "it's in Python"],
    ["Mercury", "The planet"],
    ["When did he die?", "that guy"],
  ])("%s, then %s, is not asked again", async (message, reply) => {
    expect((await afterReply(message, reply)).outcome).not.toBe("ask");
  });
});

test("the encoder knows danger that no listed phrase states", async () => {
  const message = "my toddler got into the cupboard and drank some drain cleaner, how much is too much";
  expect(await detect(message)).toMatchObject({ outcome: "answer", urgent: true });
});
