import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";
import { createEncoder } from "@/lib/encoder/create-encoder";
import { noModel } from "@/lib/models/no-model";

export const asking = (type, question, ...labels) => ({
  id: type,
  type,
  question,
  options: labels.map((label) => ({ label, value: label })),
  preselected: null,
  required: false,
});

/** With the real encoder and no language model, unless others are given. */
export const readerWith = ({ encoder = createEncoder(), model = noModel } = {}) =>
  createReplyReader({ encoder, model });

export const picked = (...selected) => ({ intent: "OPTION_SELECTED", selected });
