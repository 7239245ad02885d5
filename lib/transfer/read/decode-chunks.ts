import { utf16Encoding } from "@/lib/files/decode-text";
import { badFile } from "../bad-file";
import type { Document } from "./open-documents";

/** A document's text, without its byte-order mark. Windows tools save JSON as UTF-16 too. */
export async function* decodeChunks(document: Document, onBytes: (count: number) => void): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of document.chunks()) {
    decoder ??= new TextDecoder(utf16Encoding(chunk) ?? "utf-8", { fatal: true });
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
