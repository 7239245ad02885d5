import type { DetectInput } from "./detection";
import { readConversation, type Conversation } from "./read-conversation";
import { readStanding, type Standing } from "./read-standing";
import { isEnglish } from "./text/is-english";
import { readPassage, textOf, type Passage } from "./text/read-passage";
import { COURTESY, QUESTION_WORDS, QUOTES_COURTESY } from "./words/grammar";
import { SET_PHRASES, SMALL_TALK_WORDS } from "./words/small-talk";

/** A longer message carries its own context, so only its opening is read word by word. */
export const READ_CHARACTERS = 400;

/** The words of a message without the politeness around them, and all else that is known. */
export interface Request extends Passage {
  /** The opening of the message, as typed. */
  typed: string;
  isCut: boolean;
  isEnglish: boolean;
  isSetPhrase: boolean;
  hasAttachment: boolean;
  conversation(): Conversation;
  standing(): Standing;
}

function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

function withoutCourtesy({ words, text }: Passage): Passage {
  const count = (match: RegExpExecArray | null) => match?.[0].trim().split(" ").length ?? 0;
  const kept = words.slice(
    count(COURTESY.before.exec(text)),
    words.length - count(QUOTES_COURTESY.test(text) ? null : COURTESY.after.exec(text)),
  );
  return kept.length ? { words: kept, text: textOf(kept) } : { words, text };
}

/** It goes by the last sentence, since "That's great. How do I install it?" only opens with one. */
function isSetPhrase({ words }: Passage): boolean {
  const last = words.slice(
    Math.max(
      0,
      words.findLastIndex(({ after }) => after === "sentence"),
    ),
  );
  const passage = { words: last, text: textOf(last) };
  const earlier = words.slice(0, words.length - last.length);
  const isAll =
    earlier.every(({ role, text }) => role === "function" || SMALL_TALK_WORDS.has(text)) ||
    SET_PHRASES.test(textOf(earlier));
  const goesOnToAsk = last.some(({ after, text }, at) => at > 2 && after === "comma" && QUESTION_WORDS.has(text));
  return isAll && !goesOnToAsk && [passage, withoutCourtesy(passage)].some(({ text }) => SET_PHRASES.test(text));
}

export function readRequest(input: DetectInput): Request {
  const message = input.message.trim();
  const typed = message.slice(0, READ_CHARACTERS).normalize("NFKC").slice(0, READ_CHARACTERS);
  const whole = readPassage(typed);
  const core = withoutCourtesy(whole);
  return {
    ...core,
    typed,
    isCut: message.length > READ_CHARACTERS,
    isEnglish: isEnglish(whole),
    isSetPhrase: isSetPhrase(whole),
    hasAttachment: input.hasAttachment ?? false,
    conversation: lazily(() => readConversation(input.history)),
    standing: lazily(() => readStanding(input)),
  };
}
