import { setImmediate as nextTurn } from "node:timers/promises";

const PIECE_BYTES = 16 * 1024;
const MOST_BYTES = { entry: 256 * 1024, unpacked: 256 * 1024 * 1024 };

/** The files of a .tar.gz whose paths match. Nothing is written to disk, and an archive that swells is refused. */
export async function readArchive(archive: Buffer, wanted: RegExp): Promise<Buffer[]> {
  const { Parser } = await import("tar");
  const files: Buffer[] = [];
  let unpacked = 0;
  let failure: Error | undefined;
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      unpacked += entry.size;
      if (unpacked > MOST_BYTES.unpacked) failure ??= new Error("The archive is too large when unpacked.");
      if (entry.size > MOST_BYTES.entry || !wanted.test(entry.path)) return void entry.resume();
      const pieces: Buffer[] = [];
      entry.on("data", (piece) => pieces.push(piece)).on("end", () => files.push(Buffer.concat(pieces)));
    },
  });
  const done = new Promise<void>((resolve) => {
    parser.on("end", resolve).on("error", (error: Error) => {
      failure ??= error;
      resolve();
    });
  });

  for (let at = 0; at < archive.length && !failure; at += PIECE_BYTES) {
    parser.write(archive.subarray(at, at + PIECE_BYTES));
    await nextTurn();
  }
  if (!failure) {
    parser.end();
    await done;
  }
  if (failure) throw failure;
  return files;
}
