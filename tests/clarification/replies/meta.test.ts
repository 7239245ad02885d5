import { expect, test } from "vitest";
import { ask, DELETE, each, LINKS, MERCURY, OFFER, PASTE, PLACE, read, setUp, WHO, WORKSPACE } from "./support";

const FIXED = [
  ...["What do you mean?", "explain", "Explain that.", "HELP", "help me understand", "what are my options?"],
  ...["what's the difference?", "What’s the difference", "whats the difference", "Huh", "?", "???", "what", "not sure"],
  ...["i don't know", "I don`t know!"],
];

test.each(FIXED)("%j is META on every kind of question", async (text) => {
  const { reader } = setUp();
  for (const question of [MERCURY, DELETE, PASTE, PLACE]) {
    expect(await reader.read({ question, text, useLlm: true })).toEqual({
      reply: { intent: "META" },
      decidedBy: "meta_phrase",
    });
  }
});

test.each([
  ...each(MERCURY, "can you tell me more?", "what is that?", "I'm not sure what that does", "wdym", "sorry?", "idk"),
  ...each(
    MERCURY,
    "how do those two differ",
    "which should I go for?",
    "why does that matter",
    "I don't really get it",
  ),
  ...each(MERCURY, "say that again?", "what's the difference between the planet and the element?", "you're losing me"),
  ...each(LINKS, "what's in them?", "which one is newer?", "how are D and E different", "what's in each note?"),
  ...each(DELETE, "is this reversible?", "which chat?", "will I be able to get it back?", "what gets deleted", "why?"),
  ...each(DELETE, "sure, but what does that do?", "does that delete my notes too?", "no idea what you mean"),
  ...each(
    OFFER,
    "what's a workspace?",
    "what workspace",
    "workspace?",
    "why do I need a workspace",
    "what would that do",
  ),
  ...each(PASTE, "which code?", "what code do you need", "how do I paste it?", "I don't understand"),
  ...each(PLACE, "why do you need my location?", "why do you want to know where I live?"),
  ...each(WHO, "what are you asking?"),
])("%j is META, with no use of the encoder or the model", async (text, question) => {
  const { reader, encoder, model } = setUp();
  expect((await reader.read({ question, text, useLlm: true })).reply).toEqual({ intent: "META" });
  expect(encoder.embed).not.toHaveBeenCalled();
  expect(model.generateObject).not.toHaveBeenCalled();
});

test.each([
  ["what does Sales mean?", 1],
  ["what's in Archive?", 3],
  ["explain the second one", 1],
  ["tell me more about marketing", 2],
  ["what do you mean by research", 0],
  ["I don't know what Archive is", 3],
  ["Sales? what's that", 1],
  ["what is option 3", 2],
  ["what does the last one contain?", 3],
])("%j asks about option %i", async (text, about) => {
  expect(await read(WORKSPACE, text)).toEqual({ intent: "META", about });
});

test.each([
  ...each(
    MERCURY,
    "Explain how tides affect fishing",
    "what does serendipity mean?",
    "help me fix my bike",
    "what is the biggest planet?",
  ),
  ...each(
    MERCURY,
    "write a poem about the planet Saturn",
    "what's the difference between a frog and a toad?",
    "tell me a joke",
  ),
  ...each(ask("Which language?", ["Python", "Go"]), "how do I sort a list in Python?", "go to the next song"),
  ...each(
    DELETE,
    "ok, how do I center a div?",
    "never mind, who won the match?",
    "explain inflation",
    "is Pluto a planet?",
  ),
  ...each(PASTE, "what's the capital of Kenya?", "actually, write me a poem about rain"),
  ...each(PLACE, "how do I cook rice?"),
])("%j is a new topic", async (text, question) => {
  expect(await read(question, text)).toEqual({ intent: "NEW_TOPIC" });
});

test.each([
  ...["you decide", "up to you", "whatever", "either is fine", "doesn't matter", "I don't mind", "skip", "surprise me"],
  ...["no idea, you pick", "Skip — use your best guess", "just answer", "whichever you think is best", "no preference"],
])("%j leaves the choice to the assistant", async (text) => {
  for (const question of [MERCURY, DELETE, WHO]) expect(await read(question, text)).toEqual({ intent: "SKIP" });
});
