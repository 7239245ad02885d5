import { currentText } from "./current-text";
import { sentences, t, tIfKnown } from "./t";

/** None of the server's sentences is this long, and the limit keeps the patterns quick. */
const LONGEST = 600;

function firstSentence(english: string): { text: string; length: number } | undefined {
  for (const [key, pattern] of currentText().patterns ?? []) {
    const found = new RegExp(pattern, "s").exec(english.slice(0, LONGEST));
    if (found) return { text: t(key, found.groups), length: found[0].length };
  }
}

/**
 * The API and the stored messages are in English. This translates the sentences that are listed under `server.` in the
 * locale files, up to the first that is not. An error with no such sentence is led by one that says what its code means.
 */
export function fromServer(english: string, code?: string): string {
  if (!currentText().patterns) return english;
  const translated: string[] = [];
  let rest = english;
  for (let next = firstSentence(rest); next; next = firstSentence(rest)) {
    translated.push(next.text);
    rest = rest.slice(next.length).trimStart();
  }
  return sentences(translated.length === 0 && tIfKnown(`error_code.${code}`), ...translated, rest);
}
