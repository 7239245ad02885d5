import { isAppError } from "@/lib/protocol/app-error";
import { readChatGptConversation } from "../chatgpt/read-conversation";
import { finishAskbackExport, readAskbackItem } from "./askback-export";
import { decodeChunks } from "./decode-chunks";
import { openDocuments, type Document } from "./open-documents";
import type { ScratchFile } from "./scratch-file";
import { splitJson } from "./split-json";
import type { Spool } from "./spool";

/** ChatGPT's export is a list, and Askback's is an object. */
async function checkDocument(document: Document, spool: Spool, onBytes: (count: number) => void): Promise<void> {
  const splitter = splitJson(document.name);
  let fault: Error | undefined;
  function keepFault(error: unknown): void {
    if (!isAppError(error) || error.status >= 500) throw error;
    fault = error;
  }

  for await (const text of decodeChunks(document, onBytes)) {
    for (const item of splitter.write(text)) {
      if (item.list === null) await spool.conversations.add(readChatGptConversation(item, document.name));
      else if (!fault) await readAskbackItem(item, spool).catch(keepFault);
    }
  }
  const outline = splitter.end();
  if (!Array.isArray(outline)) finishAskbackExport(outline, fault, document.name, spool);
}

/** Reads all of an upload into `spool`, or throws at what is wrong with it. It does not touch the store. */
export async function checkUpload(upload: ScratchFile, spool: Spool, report: (share: number) => void): Promise<void> {
  const documents = await openDocuments(upload);
  const total = documents.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const document of documents) await checkDocument(document, spool, (count) => report((done += count) / total));
}
