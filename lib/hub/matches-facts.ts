import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import type { FileFacts } from "./describe-file";
import { fileSize } from "./file-size";

export async function matchesFacts(
  file: string,
  { size, digest }: FileFacts,
  { signal, onBytes }: { signal: AbortSignal; onBytes: (done: number) => void },
): Promise<boolean> {
  const actualSize = await fileSize(file);
  if (size !== null && actualSize !== size) return false;
  if (digest === null) return true;
  const hash = digest.length === 64 ? createHash("sha256") : createHash("sha1").update(`blob ${actualSize}\0`);
  let done = 0;
  for await (const chunk of createReadStream(file, { signal, highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
    hash.update(chunk);
    onBytes((done += chunk.length));
  }
  return hash.digest("hex") === digest;
}
