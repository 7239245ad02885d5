import type { Stage } from "../turn";
import { HESITATIONS } from "../words/ways-out";

const KEY_RUN =
  /asd|sdf|dfg|fgh|ghj|hjk|jkl|qwe|zxc|xcv|cvb|vbn|lkj|kjh|fds|uiop|^(?:bla|blah|lorem|ipsum|xyz|abc|test)$/;
const isMashed = (word: string) => KEY_RUN.test(word) || /[b-df-hj-np-tv-xz]{6}|^([a-z])\1{2,}$/.test(word);

/** Hesitation, or keys hit at random. Nothing later could make sense of these, so nothing later is asked. */
export const noAnswer: Stage = ({ words, core, mentions, takesText, text }) => {
  const hesitates =
    HESITATIONS.are(core) || (words.length > 0 && core.length === 0 && !/^(?:please|uh uh)\b/i.test(text));
  const isNoise = !takesText && mentions.length === 0 && words.every(isMashed);
  return text === "" || hesitates || isNoise ? { intent: "UNCLEAR" } : undefined;
};
