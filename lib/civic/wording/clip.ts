import { FUNCTION_WORDS } from "../text/function-words";
import { fold } from "../text/fold";

/** The longest start of a text that fits, without cutting a word or ending on one such as "the". */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const words = text
    .slice(0, length + 1)
    .split(" ")
    .slice(0, -1);
  while (words.length > 3 && FUNCTION_WORDS.has(fold(words.at(-1) ?? ""))) words.pop();
  return words.join(" ") || text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}
