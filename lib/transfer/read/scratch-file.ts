import { randomUUID } from "node:crypto";
import { open, unlink } from "node:fs/promises";
import path from "node:path";
import { AppError } from "@/lib/protocol/app-error";
import { codeOf } from "@/lib/store/store-errors";

const CHUNK_BYTES = 512 * 1024;

export interface Span {
  start: number;
  length: number;
}

function explain(cause: unknown): never {
  if (!["ENOSPC", "EDQUOT", "EFBIG"].includes(codeOf(cause))) throw cause;
  const message = "The server's disk has no room for this file. Nothing was imported. Free some space and try again.";
  throw new AppError("storage_full", message, { cause });
}

/** A temporary file. It loses its name at once, so the system frees it even if the server is killed. */
export async function openScratchFile(folder: string) {
  const name = path.join(folder, `askback-import-${randomUUID()}`);
  const handle = await open(name, "wx+", 0o600).catch(explain);
  await unlink(name);
  let size = 0;

  async function read({ start, length }: Span): Promise<Buffer> {
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, start);
    return buffer.subarray(0, bytesRead);
  }

  return {
    fd: handle.fd,
    size: () => size,
    read,
    async append(bytes: Uint8Array): Promise<void> {
      await handle.writeFile(bytes).catch(explain);
      size += bytes.length;
    },
    async *chunks(): AsyncGenerator<Buffer> {
      for (let start = 0; start < size; start += CHUNK_BYTES) yield read({ start, length: CHUNK_BYTES });
    },
    close: () => handle.close(),
  };
}

export type ScratchFile = Awaited<ReturnType<typeof openScratchFile>>;
