import { TAGS, type Encoder } from "@/lib/encoder/encoder";

export const encoderOff: Encoder = {
  state: () => "off",
  read: async () => null,
  glance: async () => null,
  isBusy: () => false,
  settled: async () => {},
  close: async () => {},
};

/** An encoder that says the same of every text. `marked` is the part of the main passage that has each tag. */
export function scriptedEncoder({ heads = {}, quick = {}, options = [], marked = {}, busy = false } = {}): Encoder {
  const usual = { need: {}, gap: {}, danger: {}, language: { en: 1 }, intent: {}, scope: {}, target: {}, topic: {} };
  return {
    ...encoderOff,
    state: () => "ready",
    isBusy: () => busy,
    glance: async () => ({ ...usual, ...heads, ...quick }),
    read: async ([{ text }]) => ({
      heads: { ...usual, ...heads },
      options,
      tokens: [...text.matchAll(/[\p{L}\d]+/gu)].map(({ 0: word, index }) => ({
        start: index,
        end: index + word.length,
        chances: Object.fromEntries(TAGS.map((tag) => [tag, Number(marked[tag]?.split(" ").includes(word) ?? 0)])),
      })),
    }),
  };
}
