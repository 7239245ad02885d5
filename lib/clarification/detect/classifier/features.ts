import type { Passage, Word } from "../text/read-passage";

export const BUCKETS = 1 << 14;

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value >>> 0;
}

/** Which name it is does not matter, only that there is one. */
const masked = ({ role, text }: Word) => (["name", "place", "number"].includes(role) ? `<${role}>` : text);
const shape = ({ role, text }: Word) => (role === "function" ? text : `<${role}>`);
const pairs = (items: string[]) => ["^", ...items].map((item, index) => `${item} ${items[index] ?? "$"}`);

/** Hashed words, word pairs, grammatical shapes and kinds of noun. */
export function featuresOf({ words }: Passage): number[] {
  const texts = words.map(masked);
  const nouns = words.filter(({ role }) => role === "noun");
  const names = [
    ...texts,
    ...texts.filter((text) => text.length > 5).map((text) => `stem:${text.slice(0, 5)}`),
    ...pairs(texts),
    ...pairs(words.map(shape)).map((pair) => `shape:${pair}`),
    ...nouns.map(({ entry }) => `kind:${entry?.category}`),
    `rare:${Math.min(words.filter(({ role, entry }) => role !== "function" && entry?.isRare).length, 3)}`,
    `nouns:${Math.min(nouns.length, 5)}`,
  ];
  return [...new Set(names.map((name) => hash(name) % BUCKETS))];
}
