import { isAppError } from "@/lib/protocol/app-error";
import { isRecord } from "../foreign/lenient";
import { readListed } from "../foreign/read-listed";
import type { Converted } from "../foreign/to-conversation";
import { LIBRECHAT_LISTS, libreChatReader } from "../librechat/read-export";
import { finishAskbackExport, readAskbackItem } from "./askback-export";
import { decodeChunks } from "./decode-chunks";
import { openDocuments, type Document } from "./open-documents";
import type { ScratchFile } from "./scratch-file";
import { splitJson } from "./split-json";
import type { Spool } from "./spool";

async function addConverted({ files, ...conversation }: Converted, spool: Spool): Promise<void> {
  for (const file of files) await spool.attachments.add(file);
  await spool.conversations.add(conversation);
}

/** The exports of Askback and LibreChat are objects, and which one it is shows only at the end. The others are lists. */
async function checkDocument(document: Document, spool: Spool, onBytes: (count: number) => void): Promise<void> {
  const splitter = splitJson(document.name, LIBRECHAT_LISTS);
  const libreChat = libreChatReader(document.name);
  const faults: { askback?: Error; libreChat?: Error } = {};
  async function tryAs(format: keyof typeof faults, read: () => unknown): Promise<void> {
    try {
      if (!faults[format]) await read();
    } catch (error) {
      if (!isAppError(error) || error.status >= 500) throw error;
      faults[format] = error;
    }
  }

  for await (const text of decodeChunks(document, onBytes)) {
    for (const item of splitter.write(text)) {
      if (item.list === null) await addConverted(readListed(item, document.name), spool);
      else if (LIBRECHAT_LISTS.includes(item.list)) await tryAs("libreChat", () => libreChat.add(item));
      else await tryAs("askback", () => readAskbackItem(item, spool));
    }
  }
  const outline = splitter.end();
  if (!isRecord(outline)) return;
  if (!libreChat.isExport(outline)) return finishAskbackExport(outline, faults.askback, document.name, spool);
  if (faults.libreChat) throw faults.libreChat;
  await addConverted(libreChat.finish(outline), spool);
}

/** Reads all of an upload into `spool`, or throws at what is wrong with it. It does not touch the store. */
export async function checkUpload(upload: ScratchFile, spool: Spool, report: (share: number) => void): Promise<void> {
  const documents = await openDocuments(upload, spool.leftOut);
  const total = documents.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const document of documents) await checkDocument(document, spool, (count) => report((done += count) / total));
  await spool.flush();
}
