import type { DetectInput } from "./detection";
import { readConversation, type Conversation } from "./read-conversation";
import { readStanding, type Standing } from "./read-standing";
import { isEnglish } from "./text/is-english";
import { readPassage, type Passage } from "./text/read-passage";
import { COURTESY, QUOTES_COURTESY } from "./words/grammar";
import { SET_PHRASES } from "./words/small-talk";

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
  return kept.length ? { words: kept, text: kept.map((word) => word.text).join(" ") } : { words, text };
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
    isSetPhrase: SET_PHRASES.test(whole.text) || SET_PHRASES.test(core.text),
    hasAttachment: input.hasAttachment ?? false,
    conversation: lazily(() => readConversation(input.history)),
    standing: lazily(() => readStanding(input)),
  };
}
