import { vi } from "vitest";
import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";

/** Options are written "label" or "label = description". */
export function ask(question, options = [], type = options.length > 0 ? "chips" : "yes_no", id = "q") {
  const toOption = (text) => {
    const [label, description] = text.split(" = ");
    return { value: label, label, description };
  };
  return { id, question, type, options: options.map(toOption), preselected: null, required: false };
}

export const MERCURY = ask("Which Mercury do you mean?", [
  "The planet = The small world nearest the Sun",
  "The element = A toxic metal that is liquid at room temperature",
  "The Roman god = The messenger in mythology",
]);
export const LINKS = ask("Which one — Quick Links D or E?", ["Quick Links D", "Quick Links E"]);
export const WORKSPACE = ask("Which workspace should I open?", ["Research", "Sales", "Marketing", "Archive"]);
export const LANGUAGE = ask("Which language is the code in?", ["Python", "JavaScript", "Rust", "Go"]);
export const DELETE = ask("Do you want to delete this chat?");
export const OFFER = ask("Would you like to open a workspace to see your notes?");
export const PASTE = ask("Could you paste the code?", [], "open");
export const WHO = ask("Who do you mean by 'he'?", [], "open");
export const PLACE = ask("Where do you live?", ["New York", "Mexico", "Ireland"], "location_picker", "place");

/** A reader whose encoder is off and whose model has nothing to say, unless told otherwise. */
export function setUp({ embed = async () => null, generateObject = async () => null } = {}) {
  const encoder = { embed: vi.fn(embed) };
  const model = { generateObject: vi.fn(generateObject) };
  return { reader: createReplyReader({ encoder, model }), encoder, model };
}

const { reader } = setUp();

export const read = async (question, text) => (await reader.read({ question, text, useLlm: false })).reply;

export const readCard = async (questions, text, wayOutOffered = false) =>
  (await reader.readCard({ questions, text, useLlm: false, wayOutOffered })).reply;

/** Table rows from one question and many replies. */
export const each = (question, ...texts) => texts.map((text) => [text, question]);
