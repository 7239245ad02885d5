import { badFile } from "../bad-file";
import type { Document } from "./open-documents";

/** JSON starts with a byte-order mark or an ASCII character, so two bytes tell its encoding exactly. */
function jsonEncoding([first, second]: Uint8Array) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** A document's text, without its byte-order mark. Windows tools save JSON as UTF-16 too. */
export async function* decodeChunks(document: Document, onBytes: (count: number) => void): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of document.chunks()) {
    decoder ??= new TextDecoder(jsonEncoding(chunk), { fatal: true });
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: true });
    } catch {
      const remedy = "Choose the export as it was downloaded, or save it as UTF-8.";
      throw badFile(`${document.name} is not text in UTF-8 or UTF-16`, remedy);
    }
    yield text;
    onBytes(chunk.length);
  }
}
