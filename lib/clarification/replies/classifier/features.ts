export const CLASSES = ["YES", "NO", "META", "UNSURE", "SKIP", "NEW_TOPIC", "STATEMENT"] as const;
export type ReplyClass = (typeof CLASSES)[number];

export const BUCKETS = 2 ** 15;
export const WEIGHTS_FILE = "weights/replies.bin";
/** A weight is stored as one signed byte, in steps of this size. */
export const WEIGHT_STEP = 1 / 12;

/** Hashed n-grams, each with its value. Words and characters weigh the same in all, however long the reply. */
export function features(words: string[]): Map<number, number> {
  const padded = ["^", ...words, "$"];
  const wordGrams = [
    ...words,
    ...padded.slice(1).map((word, i) => `${padded[i]} ${word}`),
    padded.slice(0, 3).join(" "),
    // A second copy of the first word, which tells a request from a remark better than any other.
    `first ${words[0]}`,
    `length ${Math.min(words.length, 8)}`,
  ];
  const characterGrams = words.flatMap((word) => {
    const marked = `<${word}>`;
    return Array.from({ length: Math.max(0, marked.length - 3) }, (_, i) => `#${marked.slice(i, i + 4)}`);
  });

  const values = new Map([[hash("bias"), 0.3]]);
  for (const [grams, weight] of [
    [wordGrams, 1],
    [characterGrams, 0.6],
  ] as const) {
    for (const gram of grams) values.set(hash(gram), weight / Math.sqrt(grams.length));
  }
  return values;
}

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return (value >>> 8) % BUCKETS;
}
