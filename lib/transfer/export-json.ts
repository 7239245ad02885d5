import { flatten } from "@/lib/protocol/flat/flatten";
import { filesOf } from "@/lib/protocol/read-parts";
import { now, toSummary, type StoredMessage } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import type { ExportQueries } from "@/lib/store/transfer/export-queries";
import {
  FORMAT,
  savedPreferencesSchema,
  VERSION,
  type AttachmentItem,
  type ConversationItem,
  type MessageItem,
  type NoteItem,
  type WorkspaceItem,
} from "./format";

const origin = (key: string | null) => key ?? undefined;

async function* list(name: string, items: Iterable<object> | AsyncIterable<object>): AsyncGenerator<string> {
  yield `,\n"${name}":[`;
  let separator = "\n";
  for await (const item of items) {
    yield separator + JSON.stringify(item);
    separator = ",\n";
  }
  yield "\n]";
}

async function* notes(queries: ExportQueries, workspaces: WorkspaceItem[]): AsyncGenerator<NoteItem> {
  for (const { id: workspace_id } of workspaces) {
    for await (const { id, import_key, title, body, created_at, updated_at } of queries.notes(workspace_id)) {
      yield { id, origin: origin(import_key), workspace_id, title, body, created_at, updated_at };
    }
  }
}

function toItem(message: StoredMessage): MessageItem {
  const { id, parent_id, role, status, created_at } = message;
  return { id, parent_id, role, status, created_at, ...flatten(message) };
}

async function* conversations(queries: ExportQueries, attached: Set<string>): AsyncGenerator<ConversationItem> {
  for await (const row of queries.conversations()) {
    const stored = await queries.messages(row);
    // It was deleted and erased while the download waited.
    if (stored.length < row.message_count) continue;
    for (const { id } of stored.flatMap(filesOf)) attached.add(id);
    const messages = stored.map(toItem);
    const { import_key, title_is_custom, leaf_id } = row;
    yield { ...toSummary(row), origin: origin(import_key), title_is_custom: title_is_custom === 1, leaf_id, messages };
  }
}

async function* attachments(queries: ExportQueries, ids: Set<string>): AsyncGenerator<AttachmentItem> {
  for (const id of ids) {
    const file = await queries.attachment(id);
    if (!file?.conversation_id) continue;
    const { conversation_id, name, notice, created_at, text, data } = file;
    yield { id, conversation_id, name, notice, created_at, text, base64: Buffer.from(data).toString("base64") };
  }
}

/** Everything as one JSON object, in pieces, with an item on each line. */
export async function* exportJson(store: Store, queries: ExportQueries): AsyncGenerator<string> {
  // The schema keeps only the preferences, so no other setting can get out.
  const preferences = savedPreferencesSchema.parse(await store.settings.all());
  const workspaces = (await queries.workspaces()).map(({ id, import_key, name, created_at }) => ({
    id,
    origin: origin(import_key),
    name,
    created_at,
  }));
  const attached = new Set<string>();

  yield JSON.stringify({ format: FORMAT, version: VERSION, exported_at: now(), preferences }).slice(0, -1);
  yield* list("facts", await store.facts.list());
  yield* list("workspaces", workspaces);
  yield* list("notes", notes(queries, workspaces));
  yield* list("conversations", conversations(queries, attached));
  yield* list("attachments", attachments(queries, attached));
  yield "}\n";
}
