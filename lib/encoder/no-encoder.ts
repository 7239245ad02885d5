import type { Encoder } from "./encoder";

/** An encoder that is off, for work that reads nothing. */
export const noEncoder: Encoder = {
  state: () => "off",
  read: () => Promise.resolve(null),
  glance: () => Promise.resolve(null),
  wordVectors: () => Promise.resolve([]),
  isBusy: () => false,
  settled: () => Promise.resolve(),
  close: () => Promise.resolve(),
};
