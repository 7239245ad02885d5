import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCommand } from "@/lib/actions/parse-command";

test.each([
  ["show my notes", { type: "show_notes" }],
  ["Could you please show me my notes?", { type: "show_notes" }],
  ["I'd like to see all of my notes", { type: "show_notes" }],
  ["where are my notes", { type: "show_notes" }],
  ["delete this chat", { type: "delete" }],
  ["Please get rid of this conversation, thanks", { type: "delete" }],
  ['rename this chat to "Trip plans"', { type: "rename", title: "Trip plans" }],
  ["call this conversation Tax 2026", { type: "rename", title: "Tax 2026" }],
  ["change the title of this chat to Ideas", { type: "rename", title: "Ideas" }],
  ["rename this chat", { type: "rename", title: undefined }],
  ["rename this chat to", { type: "rename", title: undefined }],
  ["open quick links", { type: "open", name: "quick links", kind: undefined, loose: false }],
  ["open the note called Groceries", { type: "open", name: "Groceries", kind: "note", loose: false }],
  ["switch to my Sales workspace", { type: "open", name: "Sales", kind: "workspace", loose: false }],
  ["show me the chat about taxes", { type: "open", name: "taxes", kind: "conversation", loose: true }],
  ["go to Sales", { type: "open", name: "Sales", kind: undefined, loose: true }],
  ["Can I see the Japan note?", { type: "open", name: "Japan", kind: "note", loose: true }],
  ["Remember that I live in Ohio", { type: "fact", key: "place", value: "Ohio" }],
  ["please remember I'm based in Portland, Maine.", { type: "fact", key: "place", value: "Portland, Maine" }],
  ["remember that I live in Trinidad and Tobago", { type: "fact", key: "place", value: "Trinidad and Tobago" }],
  ["remember that I code in C++", { type: "fact", key: "programming_language", value: "C++" }],
  ["Can you forget my location?", { type: "fact", key: "place", value: null }],
  ["Borra este chat, por favor", { type: "delete", locale: "es" }],
  ["把这个对话重命名为税务", { type: "rename", title: "税务", locale: "zh" }],
  ["Merk dir, dass ich in Köln wohne", { type: "fact", key: "place", value: "Köln", locale: "de" }],
])("%s is a command", (message, command) => {
  expect(parseCommand(message)).toEqual(command);
});

test.each([
  "How do I delete a chat in WhatsApp?",
  "delete this chat from my WhatsApp backup",
  "don't delete this chat",
  "should I delete this chat?",
  "delete this line",
  "I need to find work",
  "Can I go to Japan?",
  "find work",
  "show me Japan",
  "take me to Japan",
  "I want to open my bakery",
  "open a bakery",
  "Remember that I live in Ohio when you answer",
  "remember that I live in Ohio, so what is the minimum wage",
  "forget my location and tell me a joke",
  "rename this variable to count",
  "rename this conversation's variables",
  "open source licences compared",
  "Write a story.\ndelete this chat",
  "my notes say that the meeting is on Friday",
])("%s is no command", (message) => {
  expect(parseCommand(message)).toBeNull();
});

test("no words after or before it leave a deletion standing, but for politeness", () => {
  const word = fc.stringMatching(/^[b-df-hj-np-tv-xz]{4,9}$/);
  fc.assert(
    fc.property(word, (extra) =>
      [`${extra} delete this chat`, `delete this chat ${extra}`].every((text) => parseCommand(text) === null),
    ),
  );
});

test("any text is read without an error", () => {
  const lead = fc.constantFrom("", "open ", "rename this chat ", "show ");
  fc.assert(
    fc.property(
      lead,
      fc.string({ unit: "binary" }),
      (verb, text) => void expect(parseCommand(verb + text)).toBeDefined(),
    ),
  );
});
