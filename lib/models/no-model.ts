import type { ObjectModel } from "./chat-model";

/** For work that must be done without a language model. */
export const noModel: ObjectModel = {
  info: () => ({ kind: "embedded", name: null, destination: null }),
  generateObject: () => Promise.resolve(null),
};
