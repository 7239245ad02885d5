import { createDetector } from "@/lib/clarification/gaps/create-detector";
import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";
import { createEncoder } from "@/lib/encoder/create-encoder";
import type { ObjectModel } from "@/lib/models/chat-model";
import { clarifierOver } from "./clarifier-over";
import type * as Published from "./clarifier-types";

/** The caller's model is never asked to read a reply, so an unsure reading shows the card again. */
const noModel: ObjectModel = {
  info: () => ({ kind: "remote", name: null, destination: null }),
  generateObject: () => Promise.resolve(null),
};

/** `askback/clarifier`: the loop with no server, database or React. */
export const createClarifier: typeof Published.createClarifier = ({ threshold = 0.4, explain } = {}) => {
  if (typeof threshold !== "number" || !(threshold >= 0 && threshold <= 1))
    throw new RangeError(`threshold must be a number from 0 to 1, and not ${String(threshold)}.`);
  const encoder = createEncoder({
    onFailure: (cause) => process.emitWarning(`The encoder is off, so Askback asks less. ${cause}`),
  });
  const detector = createDetector({ encoder, threshold, minQueryLength: 10 });
  const replies = createReplyReader({ encoder, model: noModel });
  const clarifier = clarifierOver({ detect: (input) => detector.detect(input), replies }, explain);
  return { next: (messages) => encoder.settled().then(() => clarifier.next(messages)) };
};
