import { fold } from "../text/fold";
import { FUNCTION_WORDS } from "../text/function-words";

/** Without these, a slug would say the opposite of the complaint. */
const NEGATIONS = ["no", "not", "never", "nobody", "cant", "wont", "dont"];
const FILLERS = ["issue", "public"];

/** Two to four words, from the first of the texts that have them. */
export function slugOf(...texts: string[]): string {
  const words = new Set<string>();
  for (const text of [...texts, ...FILLERS]) {
    if (words.size >= 2) break;
    for (const word of fold(text.replace(/['’]s\b/g, ""))
      .replaceAll("&", "")
      .split(" ")) {
      if (/^[a-z0-9]{1,20}$/.test(word) && (!FUNCTION_WORDS.has(word) || NEGATIONS.includes(word))) words.add(word);
    }
  }
  return [...words].slice(0, 4).join("-");
}
