import { wordsOf, type ServerFault } from "./server-fault";

const TOO_LONG =
  /context[ _](?:length|window|size|limit)|(?:prompt|input) is too long|too many (?:input )?tokens|input token count|maximum (?:model|prompt) length|string_above_max_length|request too large|n_keep.{0,12}>= ?n_ctx|exceeded model token limit/i;

const STATED_LIMIT =
  /(?:context (?:length|window|size)(?: is| of)?(?: only)?|tokens allowed|n_ctx|tokens >)[ :(=]{1,3}(\d{3,8})/i;

export const isOverflow = (fault: ServerFault) =>
  fault.kind === "refused" && (fault.reply.status === 413 || TOO_LONG.test(wordsOf(fault)));

/** The size of the context, if the error tells it. */
export function statedContext(fault: ServerFault): number | undefined {
  const digits = STATED_LIMIT.exec(wordsOf(fault))?.[1];
  return digits ? Number(digits) : undefined;
}
