import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";
import { isAppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import { UNZIP_ADVICE } from "@/lib/protocol/unzip-advice";
import type { LeftOut } from "@/lib/protocol/transfer";
import { badFile, notAnExport, overLimit } from "../bad-file";
import { addUp } from "../foreign/left-out";
import type { ScratchFile } from "./scratch-file";

const MAX_ENTRIES = 200_000;
/** A large export comes as conversations-000.json, conversations-001.json and so on. */
const CONVERSATIONS = /^conversations(?:-\d+)?\.json$/i;
const OTHER_EXPORTS = /^(?:askback|chat-export).*\.json$/i;
const CLAUDE_PROJECTS = /(?:^|\/)(?:projects|memories)(?:\/[^/]+)?\.json$/;

/** One JSON text of an upload. */
export interface Document {
  /** How a message starts when it is about this text. */
  name: string;
  size: number;
  chunks(): AsyncIterable<Uint8Array>;
}

function damaged(cause?: unknown): never {
  throw isAppError(cause) ? cause : badFile("The zip file is damaged or incomplete");
}

/** yauzl stops an entry that outgrows its stated size, but leaves the checksum to its caller. */
async function* unpack(zip: ZipFile, entry: Entry): AsyncGenerator<Uint8Array> {
  let checksum = 0;
  try {
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    damaged(error);
  }
  if (checksum !== entry.crc32) damaged();
}

async function zipDocuments(file: ScratchFile, leftOut: LeftOut): Promise<Document[]> {
  const { fromFdPromise } = await import("yauzl");
  // Nothing is written under an entry's name, so an odd name is no reason to refuse the zip.
  const zip = await fromFdPromise(file.fd, { autoClose: false, decodeStrings: false });
  if (zip.entryCount > MAX_ENTRIES)
    throw overLimit(`The zip holds more than ${MAX_ENTRIES.toLocaleString("en")} files`, UNZIP_ADVICE);

  const documents: Document[] = [];
  let holdsZip = false;
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileNameRaw.toString().split(/[/\\]/).at(-1)?.slice(-100) ?? "";
    if (CLAUDE_PROJECTS.test(entry.fileNameRaw.toString())) addUp(leftOut, { projects: 1 });
    holdsZip ||= name.endsWith(".zip");
    if (!CONVERSATIONS.test(name) && !OTHER_EXPORTS.test(name)) continue;
    if (!entry.canDecodeFileData())
      throw badFile("The zip has a password, or is packed in an unusual way", UNZIP_ADVICE);
    documents.push({ name: `${name} in the zip`, size: entry.uncompressedSize, chunks: () => unpack(zip, entry) });
  }

  if (documents.length === 0) {
    const cause = "The zip holds no conversations.json";
    throw holdsZip ? badFile(cause, "Unzip it, and import the zip of conversations inside.") : notAnExport(cause);
  }
  if (documents.reduce((sum, { size }) => sum + size, 0) > LIMITS.importBytes) {
    const cause = `The zip's conversations unpack to more than ${LIMITS.importBytes / 2 ** 20} MB`;
    throw overLimit(cause, UNZIP_ADVICE);
  }
  return documents.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** The upload itself, or the exports inside it if it is a zip. */
export async function openDocuments(file: ScratchFile, leftOut: LeftOut): Promise<Document[]> {
  const start = (await file.read({ start: 0, length: 4 })).toString("latin1");
  if (/^PK[\x03-\x07]/.test(start)) return zipDocuments(file, leftOut).catch(damaged);
  if (start.startsWith("\x1F\x8B")) throw badFile("The file is packed with gzip", "Unpack it, and import the JSON.");
  return [{ name: "The file", size: file.size(), chunks: () => file.chunks() }];
}
