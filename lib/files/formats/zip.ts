import { buffer } from "node:stream/consumers";
import { fromBufferPromise, type Entry } from "yauzl";

/** The parts of an Office or OpenDocument file, by their paths. */
export interface Zip {
  names: string[];
  has(part: string): boolean;
  /** Empty for a part that is not there. */
  text(part: string): Promise<string>;
}

export async function openZip(data: Uint8Array): Promise<Zip> {
  // Nothing is written under an entry's name, so an odd name is no reason to refuse the zip. Nor is a wrongly
  // stated size, since the reading process has a cap on its memory.
  const options = { decodeStrings: false, validateEntrySizes: false };
  const zip = await fromBufferPromise(Buffer.from(data.buffer, data.byteOffset, data.length), options);
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileNameRaw.toString().replaceAll("\\", "/"), entry);
  // To Office, a path's letter case does not matter.
  const byPath = new Map([...entries].map(([name, entry]) => [name.toLowerCase(), entry]));
  return {
    names: [...entries.keys()],
    has: (part) => byPath.has(part.toLowerCase()),
    async text(part) {
      const entry = byPath.get(part.toLowerCase());
      return entry ? new TextDecoder().decode(await buffer(await zip.openReadStreamPromise(entry))) : "";
    },
  };
}
