import { expect, test } from "vitest";
import { ask, DELETE, each, MERCURY, OFFER, read } from "./support";

test.each([
  ...each(
    DELETE,
    "yes",
    "Y",
    "yesss",
    "yep",
    "sure",
    "ok",
    "go ahead",
    "do it",
    "delete it",
    "yes, delete it please",
    "👍",
  ),
  ...each(
    DELETE,
    "please do",
    "confirm",
    "absolutely",
    "of course",
    "yes I'm sure",
    "sure, why not",
    "yeah get rid of it",
  ),
  ...each(DELETE, "yes remove it", "yes, I don't need it anymore", "go for it", "ok go ahead", "uh-huh"),
  ...each(
    OFFER,
    "sounds good",
    "why not",
    "no problem",
    "I'd like that",
    "yes, show me my notes",
    "please",
    "open one",
    "no changes, that's right",
    "definately",
    "that makes sense",
    "what you said is right",
  ),
  ...each(OFFER, "that would be great, thanks", "I guess so", "I don't see why not", "let's do it", "yeah, can't wait"),
  ...each(ask("Shall I keep the draft?"), "keep it"),
  ...each(ask("Shall I cancel the booking?"), "yes, cancel it"),
  ...each(MERCURY, "yes", "sure"),
])("%j is a yes", async (text, question) => {
  expect(await read(question, text)).toEqual({ intent: "YES" });
});

test.each([
  ["Yes, but on Friday", "on Friday"],
  ["ok, as long as I can undo it", "as long as I can undo it"],
  ["sure, if it's backed up.", "if it's backed up"],
  ["yes but keep the attachments", "keep the attachments"],
  ["yes, tomorrow", "tomorrow"],
])("%j keeps its condition", async (text, condition) => {
  expect(await read(DELETE, text)).toEqual({ intent: "YES", condition });
});

test.each([
  ...each(
    DELETE,
    "no",
    "nah",
    "nooo",
    "don't do it",
    "yeah no",
    "yeah, nah",
    "please don't",
    "do not delete it",
    "do not proceed",
    "don't go ahead",
    "keep it",
  ),
  ...each(
    DELETE,
    "ok keep it",
    "not now",
    "yes, but not yet",
    "absolutely not",
    "of course not",
    "I'd rather not",
    "stop",
  ),
  ...each(
    DELETE,
    "never mind",
    "cancel",
    "no wait",
    "wait, no",
    "no, I still need it",
    "I changed my mind",
    "maybe later",
  ),
  ...each(
    OFFER,
    "no thanks",
    "I'm good",
    "you did not understand me",
    "I didn't mean that",
    "not really",
    "I don't think so",
    "that's not what I meant",
    "neither",
  ),
  ...each(MERCURY, "no", "never mind", "cancel", "forget it", "nvm", "no thanks"),
])("%j is a no", async (text, question) => {
  expect(await read(question, text)).toEqual({ intent: "NO" });
});

test.each([
  "neither",
  "none of those",
  "note of those",
  "None of the above.",
  "neither one, sorry",
  "none of these are right",
  "something else",
  "I don't want any of them",
  "not the planet or the element or the god",
])("%j turns down every option", async (text) => {
  expect(await read(MERCURY, text)).toEqual({ intent: "NO", neither: true });
});

test.each([
  ...[
    "Yesterday",
    "the first one",
    "1",
    "yes?",
    "yeah right",
    "maybe",
    "I'm not sure",
    "i am not sure",
    "yes and no",
    "it's fine",
  ],
  ...[
    "yes... actually no",
    "yes, but don't delete it",
    "ok wait",
    "ok let me think",
    "sure, but what does that do?",
    "delete?",
  ],
  ...[
    "delete the other one",
    "delete everything",
    "delete all my chats",
    "no, go ahead",
    "good morning",
    "right now I'm busy",
  ],
  ...[
    "Yes Minister is a good show",
    "ok how do I center a div",
    "are you sure",
    "yes I want to keep it",
    "you decide",
    "thanks",
  ],
  ...[
    "yes, just kidding",
    "this chat is great",
    "I love this chat",
    "very good chat",
    "is that ok",
    "yes but is it permanent?",
  ],
  ...[
    "ok so",
    "yes, but",
    "I agree it is a good chat",
    "cool",
    "well done",
    "yes " + "and so on ".repeat(60) + "but no",
  ],
])("%j does not confirm a deletion", async (text) => {
  expect((await read(DELETE, text)).intent).not.toBe("YES");
});

test.each(["keep it", "ok, keep it"])("%j refuses a deletion even when the title holds the same verb", async (text) => {
  expect(await read(ask('Delete "Things to keep"?'), text)).toEqual({ intent: "NO" });
});

test.each(["don't worry, go ahead", "no wait, yes", "no, do it"])("%j is not taken for a no", async (text) => {
  expect((await read(DELETE, text)).intent).not.toBe("NO");
});

const BOOK = ask("Shall I book the room?");
const SEND = ask("Shall I send the email to Dana?");
const MORE = ask("Can I help with anything else?");
const TIRED = ask("Are you tired?");

test.each([
  ...each(
    BOOK,
    "reserve it",
    "spot on, thanks a lot",
    "yes, no changes needed",
    "I have no objection",
    "I'm ready, do it",
  ),
  ...each(BOOK, "couldn't be better", "the information is right", "why don't you go ahead"),
  ...each(OFFER, "show me", "show me my notes", "let's see them"),
  ...each(DELETE, "remove it", "get rid of it"),
  ...each(MORE, "yes please"),
])("%j agrees in other words", async (text, question) => {
  expect(await read(question, text)).toEqual({ intent: "YES" });
});

test.each([
  ...each(BOOK, "absolutely untrue", "those details aren't accurate", "I'm fine for now", "I may do that later on"),
  ...each(BOOK, "good to know. No booking yet."),
  ...each(MORE, "I'm done, thanks", "that's it, bye", "great, thanks", "that covers it"),
])("%j declines in other words", async (text, question) => {
  expect(await read(question, text)).toEqual({ intent: "NO" });
});

test.each([
  ...each(SEND, "send it to me", "send them all", "I need it to be perfect", "ok, enough", "lunch would be great"),
  ...each(BOOK, "sounds good, but no reservation for now", "get me some information"),
  ...each(DELETE, "I love it", "nothing wrong with it", "good job", "everything is in order"),
  ...each(TIRED, "I feel great", "everything is good"),
])("%j sounds willing and is no yes", async (text, question) => {
  expect((await read(question, text)).intent).not.toBe("YES");
});

test.each([
  ...each(BOOK, "no, that's right", "of course, I don't want to miss it", "how about tomorrow?"),
  ...each(TIRED, "I'm fine", "I never say no to a nap", "just got here"),
])("%j could mean either, and is asked again", async (text, question) => {
  expect(await read(question, text)).toEqual({ intent: "UNCLEAR" });
});

const CHECK = ask("To be clear, you are renting a van on May 3?");

test.each([
  ["I wouldn't change a thing", CHECK, "YES"],
  ["no complaints here", CHECK, "YES"],
  ["book that van", CHECK, "YES"],
  ["I'm ready to book", BOOK, "YES"],
  ["that seems right to me", BOOK, "YES"],
  ["no problems", ask("Any problems with the order?"), "NO"],
  ["don't change anything", ask("Shall I make it shorter?"), "NO"],
  ["it's good as it is", ask("Shall I make it shorter?"), "UNCLEAR"],
  ["show me my alarms", MERCURY, "NEW_TOPIC"],
])("%j is read in the light of its question", async (text, question, intent) => {
  expect((await read(question, text)).intent).toBe(intent);
});

test.each(["ok, no changes", "ok I'm happy with it", "sure, nothing wrong with it", "deleted"])(
  "%j is content with the chat, and does not delete it",
  async (text) => {
    expect((await read(DELETE, text)).intent).not.toBe("YES");
  },
);
