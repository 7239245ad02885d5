import { AppError } from "@/lib/protocol/app-error";

type Chunks = AsyncIterable<Uint8Array>;

export const tooLarge = (maxBytes: number, what: string) =>
  new AppError("too_large", `${what} is larger than the limit of ${maxBytes / 2 ** 20} MB. Try a smaller one.`);

/** Passes on a body's chunks, and throws as soon as they are over `maxBytes`. `what` names the body in the error. */
export async function* capped(body: Chunks, maxBytes: number, what: string): Chunks {
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > maxBytes) throw tooLarge(maxBytes, what);
    yield chunk;
  }
}

export async function readCapped(body: Chunks, maxBytes: number, what: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of capped(body, maxBytes, what)) chunks.push(chunk);
  return Buffer.concat(chunks);
}
