import type { Conversation } from "@/lib/clarification/gaps/message-passages";
import { readMessages } from "../corpus/messages";
import { publicMessages } from "../corpus/public-rows";
import { readReplies } from "../corpus/replies";
import { PUBLIC_ROWS } from "./message-examples";
import type { Random } from "./random";

/** Longer prompts cost the most time, and are nearly all clear. */
const PUBLIC_CHARACTERS = 160;

/** Some of a message's words: its start, which often breaks off or lacks the detail, or else its end. */
function partOf(message: string, random: Random): string[] {
  const words = message.split(" ");
  const cut = 1 + Math.floor(random.next() ** 2 * (words.length - 1));
  return words.length < 3 ? [] : [(random.next() < 0.7 ? words.slice(0, cut + 1) : words.slice(-cut - 1)).join(" ")];
}

/** More messages for the quick network to learn from. Nobody has labelled them, so the encoder will. */
export function unlabelledMessages(random: Random): Conversation[] {
  const messages = readMessages().filter(({ split }) => split === "train");
  const replies = readReplies().filter(({ split }) => split === "train");
  const texts = [
    ...replies.flatMap(({ asked, intent, text }) => [asked?.request ?? [], intent === "new" ? text : []].flat()),
    ...publicMessages("train").flatMap(({ set, message }) =>
      set in PUBLIC_ROWS && message.length <= PUBLIC_CHARACTERS ? message : [],
    ),
    ...messages.flatMap(({ message, history }) => (history.length > 0 ? message : partOf(message, random))),
  ];
  return [...new Set(texts)].map((message) => ({ message, history: [], hasNotes: random.next() < 0.12 }));
}
