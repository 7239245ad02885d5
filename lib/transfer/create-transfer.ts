import { download } from "@/lib/files/download";
import { inTurn } from "@/lib/runtime/in-turn";
import { shorten } from "@/lib/protocol/shorten";
import type { Sql } from "@/lib/store/database";
import { now } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import { exportQueries } from "@/lib/store/transfer/export-queries";
import { exportJson } from "./export-json";
import { runImport } from "./run-import";
import { toByteStream } from "./to-byte-stream";
import { toMarkdown } from "./to-markdown";

const imports = inTurn();

/** One person's exports and imports. An upload waits in `tempDir`. */
export function createTransfer(sql: Sql, store: Store, tempDir: string) {
  const { owner } = store;
  return {
    async exportConversation(id: string): Promise<Response> {
      const conversation = await store.conversations.get(id);
      const text = toByteStream(toMarkdown(conversation.title, store.messages.branch(conversation)));
      const name = shorten(conversation.title.replace(/[\\/:*?"<>|.]/g, " "), 60) || "chat";
      return download(text, `${name}.md`, "text/markdown; charset=utf-8");
    },

    exportAll(): Response {
      const json = toByteStream(exportJson(store, exportQueries(sql, owner)));
      return download(json, `askback-${now().slice(0, 10)}.json`, "application/json");
    },

    startImport: (chunks: AsyncIterable<Uint8Array>) =>
      runImport({ sql, owner, tempDir, inTurn: (job) => imports(owner, job) }, chunks),
  };
}

export type Transfer = ReturnType<typeof createTransfer>;
