import { projectPath } from "@/lib/runtime/project-path";

export const WORD_KINDS_FILE = projectPath("weights", "civic-word-kinds.txt");

/** The kind of an English word, as "field/kind", or undefined for a name or a slip. */
export type KindOf = (word: string) => string | undefined;

const ENDINGS: [RegExp, string][] = [
  [/ies$|ied$/, "y"],
  [/s$/, ""],
  [/es$|ed$|ing$|er$|est$/, ""],
  [/ed$|ing$|er$|est$/, "e"],
  [/(.)\1(?:ed|ing|er|est)$/, "$1"],
  [/men$/, "man"],
];

/** Each line holds a kind, then its words. */
export function wordKinds(lines: string[]): KindOf {
  const kinds = new Map<string, string>();
  for (const line of lines) {
    const [kind = "", ...words] = line.split(" ");
    for (const word of words) kinds.set(word, kind);
  }
  return (word) =>
    kinds.get(word) ?? ENDINGS.map(([ending, base]) => kinds.get(word.replace(ending, base))).find(Boolean);
}
