import { AppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";

/** A reply's whole body. `what` names it in the error, if it is too large. */
export async function readCapped(body: AsyncIterable<Uint8Array>, what: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > LIMITS.toolReplyBytes)
      throw new AppError("too_large", `${what} is larger than ${LIMITS.toolReplyBytes / 2 ** 20} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
