import { IRREGULAR_NOUNS, IRREGULAR_VERBS, MODERN_NOUNS } from "../words/word-forms";
import { sortedTable } from "./sorted-table";

export const LEXICON_FILE = "ask-lexicon.tsv";

export interface Entry {
  /** Parts of speech, commonest first: n noun, v verb, a adjective, r adverb. Empty for a word that is only a name. */
  parts: string;
  /** WordNet's file for the commonest noun sense, such as 18 for people. 0 if it is no noun. */
  category: number;
  isRare?: boolean;
  /** `always` if it is a place however it is written; `maybe` if it is also an everyday word, like Reading. */
  place?: "always" | "maybe";
}

const ENDINGS: [ending: string, stem: string, parts: string][] = [
  ["s", "", "nv"],
  ["es", "", "nv"],
  ["ies", "y", "nv"],
  ["ves", "f", "n"],
  ["ves", "fe", "n"],
  ["men", "man", "n"],
  ["ed", "e", "v"],
  ["ed", "", "v"],
  ["ied", "y", "v"],
  ["ing", "e", "v"],
  ["ing", "", "v"],
  ["est", "", "a"],
  ["est", "e", "a"],
  ["iest", "y", "a"],
  ["er", "", "a"],
  ["er", "e", "a"],
  ["ier", "y", "a"],
];

const table = sortedTable(LEXICON_FILE);

const MOST_REMEMBERED = 10_000;
const LONGEST_KEY = 60;
// A thread's turns are read again with each new message, so the same words keep coming.
const remembered = new Map<string, Entry | undefined>();

export function lookUpExact(phrase: string): Entry | undefined {
  if (phrase.length > LONGEST_KEY) return undefined;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(phrase)) remembered.set(phrase, readEntry(phrase));
  return remembered.get(phrase);
}

function readEntry(phrase: string): Entry | undefined {
  const [parts, category, place, familiar] = table(phrase)?.split("\t") ?? [];
  if (parts === undefined) return undefined;
  return {
    parts,
    category: Number(category),
    isRare: !familiar,
    place: place === "P" ? "always" : place ? "maybe" : undefined,
  };
}

function lookUpInflected(word: string): Entry | undefined {
  for (const [ending, stem, allowed] of ENDINGS) {
    if (!word.endsWith(ending) || word.length < ending.length + 2) continue;
    const base = word.slice(0, -ending.length) + stem;
    for (const form of base.at(-1) === base.at(-2) ? [base, base.slice(0, -1)] : [base]) {
      const entry = lookUpExact(form);
      const parts = [...(entry?.parts ?? "")].filter((part) => allowed.includes(part)).join("");
      if (entry && parts) return { parts, category: parts.includes("n") ? entry.category : 0, isRare: entry.isRare };
    }
  }
  return undefined;
}

/** What is known of a lower-case word, in any inflection. */
export function lookUp(word: string): Entry | undefined {
  if (IRREGULAR_VERBS.has(word)) return { parts: "v", category: 0 };
  if (MODERN_NOUNS.has(word) || MODERN_NOUNS.has(word.replace(/s$/, ""))) return { parts: "nv", category: 6 };
  const exact = lookUpExact(IRREGULAR_NOUNS.get(word) ?? word);
  if (exact?.parts || exact?.place === "always") return exact;
  const inflected = lookUpInflected(word);
  return inflected ? { ...inflected, place: exact?.place } : exact;
}
