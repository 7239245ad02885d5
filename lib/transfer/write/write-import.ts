import { AppError, toAppError } from "@/lib/protocol/app-error";
import type { ImportResult } from "@/lib/protocol/transfer";
import type { Sql } from "@/lib/store/database";
import { importQueries, type ImportQueries } from "@/lib/store/transfer/import-queries";
import type { Spool } from "../read/spool";
import { batches } from "./batches";
import { newIds } from "./new-ids";
import { writeConversation } from "./write-conversation";
import type { Writing } from "./writing";

async function writeWorkspaces({ spool, ids, batch, added }: Writing): Promise<void> {
  for await (const { id: savedId, name, created_at } of spool.workspaces.all()) {
    const identity = ids.identity("workspaces", savedId);
    await batch.add(0, async (queries) => {
      if (await queries.find("workspaces", identity)) return;
      await queries.addWorkspace({ id: identity.id, name, created_at, import_key: identity.key });
      added.workspaces.push(identity.id);
    });
  }
}

async function writeNotes({ spool, ids, batch, added }: Writing): Promise<void> {
  for await (const { id: savedId, workspace_id: home, origin: _, ...note } of spool.notes.all()) {
    const identity = ids.identity("notes", savedId);
    await batch.add(note.body.length, async (queries) => {
      const workspace_id = await queries.find("workspaces", ids.identity("workspaces", home));
      if (!workspace_id || (await queries.find("notes", identity))) return;
      await queries.addNote({ ...note, id: identity.id, workspace_id, import_key: identity.key });
      added.notes.set(identity.id, note.updated_at);
    });
  }
}

/** Look-ups send an address to others, so only the person can switch them on. A model's name belongs to one server. */
async function writeProfile({ facts, preferences }: Spool, queries: ImportQueries): Promise<void> {
  const { live_lookups, model, ...portable } = preferences;
  for (const fact of facts.values()) await queries.addFactIfMissing(fact);
  for (const [key, value] of Object.entries(portable)) await queries.addSettingIfMissing(key, value);
}

async function undo({ batch, added }: Writing): Promise<void> {
  for (const [id, length] of added.conversations)
    await batch.add(length * 100, (queries) => queries.removeConversation(id, length));
  for (const [id, time] of added.notes) await batch.add(0, (queries) => queries.removeNote(id, time));
  for (const id of added.workspaces) await batch.add(0, (queries) => queries.removeWorkspace(id));
  await batch.flush();
}

/** Stores a checked file in many short transactions, so that others can write meanwhile. A failure undoes them all. */
export async function writeImport(
  sql: Sql,
  owner: string,
  spool: Spool,
  report: (share: number) => void,
): Promise<ImportResult> {
  const queries = importQueries(sql, owner);
  const added = { workspaces: [], notes: new Map<string, string>(), conversations: new Map<string, number>() };
  const writing: Writing = {
    spool,
    queries,
    added,
    ids: newIds(queries, spool, owner),
    batch: batches(sql, owner),
    imported: 0,
    leftOut: spool.leftOut,
  };
  let total = spool.conversations.repeats();
  try {
    await writeWorkspaces(writing);
    await writeNotes(writing);
    for await (const conversation of spool.conversations.all()) {
      await writeConversation(conversation, writing);
      total++;
      report(spool.shareRead());
    }
    // These go in the very last transaction, so they never need undoing.
    await writing.batch.flush((last) => writeProfile(spool, last));
    const { imported, leftOut } = writing;
    return { imported, skipped: total - imported, ...(Object.keys(leftOut).length > 0 && { left_out: leftOut }) };
  } catch (cause) {
    const outcome = await undo({ ...writing, batch: batches(sql, owner) }).then(
      () => "Nothing was imported.",
      () => "Some conversations may have been imported. Importing the file again adds the rest.",
    );
    const { code, message, retryAfterSeconds } = toAppError(cause);
    throw new AppError(code, `${message} ${outcome}`, { cause, retryAfterSeconds });
  }
}
