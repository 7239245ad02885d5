import type { Stage } from "../turn";
import { ASKING_BACK, META_PHRASES, NOT_KNOWING } from "../words/meta";
import { YES_IDIOMS } from "../words/yes-and-no";

/** The fixed META list, and other ways to say "I don't know". */
export const metaPhrase: Stage = ({ text, words, core, isLong }) => {
  if (isLong) return undefined;
  const isQuestionMark = words.length === 0 && /^[?？¿!.\s]+$/.test(text) && /[?？]/.test(text);
  const isPuzzled = core.length === 0 && text.endsWith("?") && ["sorry", "hm", "hmm"].includes(words.at(-1) ?? "");
  const asksBack = text.endsWith("?") && ASKING_BACK.are(core);
  const isListed =
    META_PHRASES.are(words) || NOT_KNOWING.are(core) || (META_PHRASES.are(core) && !YES_IDIOMS.are(words));
  return isQuestionMark || isPuzzled || asksBack || isListed ? { intent: "META" } : undefined;
};
