import type { DetectInput } from "./detection";
import { readStanding, type Standing } from "./read-standing";
import { isAnimate } from "./text/is-animate";
import { anyOf } from "./text/phrases";
import { hasRole, readPassage, type Passage, type Word } from "./text/read-passage";
import { SMALL_TALK_WORDS } from "./words/small-talk";

const RECENT_TURNS = 10;
const FACT_TURNS = 100;
const TURN_CHARACTERS = 600;
// Enough that the assistant's own greeting, however wordy, raises no subject.
const ASSISTANT_TOPIC_WORDS = 9;
const ABOUT_SOMEONE = anyOf("he, him, his, she, her, who(?! are you)");

interface Turn extends Passage {
  role: "user" | "assistant";
  /** Its opening, as typed. */
  typed: string;
}

export interface Conversation {
  /** The recent turns that are more than small talk. */
  turns: Turn[];
  /** Their words. */
  text: string;
  hasTopic: boolean;
  hasPerson: boolean;
  hasPlace: boolean;
  /** The assistant has just asked something, so a short message is a reply. */
  awaitsReply: boolean;
  /** Older turns went unread, so anything may have been said. */
  isLong: boolean;
  /** Lasting facts that the person gave, however far back. */
  facts(): Standing["facts"];
}

const isContent = ({ role, text }: Word) => role !== "function" && !SMALL_TALK_WORDS.has(text);

function raisesTopic(turn: Turn, index: number, turns: Turn[]): boolean {
  const content = turn.words.filter(isContent);
  if (turn.role === "user") return content.length > 0;
  const asked = turns[index - 1];
  if (asked?.role !== "user" || asked.words.some(isContent)) return content.length > 0;
  return content.length >= ASSISTANT_TOPIC_WORDS || hasRole({ words: content }, "name", "place");
}

function mayNamePerson(turn: Turn, hasReplies: boolean): boolean {
  // People type names in lower case, but a reply would have capitalised them.
  const isName = ({ role, typed }: Word) => role === "name" && (!hasReplies || /^\p{Lu}\p{Ll}/u.test(typed));
  const wasCut = turn.typed.length === TURN_CHARACTERS;
  return wasCut || ABOUT_SOMEONE.test(turn.text) || turn.words.some((word) => isAnimate(word) || isName(word));
}

export function readConversation(history: DetectInput["history"]): Conversation {
  // People introduce themselves first, so the opening turn is read however long ago it was.
  const read = history.length > RECENT_TURNS ? [...history.slice(0, 1), ...history.slice(-RECENT_TURNS)] : history;
  const all = read.map(({ role, content }) => {
    const typed = content.slice(0, TURN_CHARACTERS);
    return { role, typed, ...readPassage(typed) };
  });
  const turns = all.filter(raisesTopic);
  const hasReplies = turns.some(({ role }) => role === "assistant");
  const last = history.at(-1);
  return {
    turns,
    text: turns.map(({ text }) => text).join(" "),
    hasTopic: turns.length > 0,
    hasPerson: turns.some((turn) => mayNamePerson(turn, hasReplies)),
    hasPlace: turns.some((turn) => hasRole(turn, "place")),
    awaitsReply: last?.role === "assistant" && turns.at(-1) === all.at(-1) && last.content.slice(-300).includes("?"),
    isLong: read.length < history.length,
    facts() {
      const said = history.slice(-FACT_TURNS).filter(({ role }) => role === "user");
      return readStanding({ notes: said.map(({ content }) => content) }).facts;
    },
  };
}
