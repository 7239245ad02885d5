import { AppError } from "@/lib/protocol/app-error";
import type { ConversationPage } from "@/lib/protocol/conversation";
import { searchTerms } from "@/lib/protocol/search-terms";
import type { Sql } from "../database";
import { toSummary, type ConversationRow } from "../rows";
import { searchIndex } from "../search/search-index";
import { snippet } from "../search/snippet";

const PAGE_SIZE = 50;
const MAX_TERMS = 16;

export interface ConversationFilter {
  q?: string;
  cursor?: string;
  workspace_id?: string;
}

const writeCursor = (row: ConversationRow) =>
  Buffer.from(`${row.pinned} ${row.updated_at} ${row.number}`).toString("base64url");

function readCursor(cursor: string) {
  const [, pinned, updatedAt, number] =
    /^([01]) (\S+) (\d{1,9})$/.exec(Buffer.from(cursor, "base64url").toString()) ?? [];
  if (!updatedAt) throw new AppError("invalid_request", "cursor is not a next_cursor that this server gave.");
  return { pinned: Number(pinned), updatedAt, number: Number(number) };
}

/** The text around the newest match in each conversation, by conversation id. */
async function snippets(sql: Sql, rows: ConversationRow[], terms: string[]): Promise<Map<string, string>> {
  const [term] = terms;
  if (term === undefined || rows.length === 0) return new Map();
  const numbers = rows.map((row) => row.number);
  const newest = sql.db
    .selectFrom(searchIndex(sql).matches(terms).as("hit"))
    .select(({ fn }) => ["hit.number", fn.max("hit.position").as("position")])
    .where("hit.number", "in", numbers)
    .groupBy("hit.number");
  const hits = await sql.db
    .selectFrom(newest.as("newest"))
    .innerJoin("conversations", "conversations.number", "newest.number")
    .innerJoin("messages", (join) =>
      join
        .onRef("messages.conversation_id", "=", "conversations.id")
        .onRef("messages.position", "=", "newest.position"),
    )
    .select(["conversations.id", "messages.content"])
    .execute();
  return new Map(hits.map((hit) => [hit.id, snippet(hit.content, term)]));
}

/** Pinned ones first, then the most recent. A search matches a title, or one message, that has every word. */
export async function listConversations(
  sql: Sql,
  owner: string,
  filter: ConversationFilter,
): Promise<ConversationPage> {
  const terms = searchTerms(filter.q ?? "").slice(0, MAX_TERMS);
  if (filter.q?.trim() && terms.length === 0) return { conversations: [], next_cursor: null };

  let query = sql.db
    .selectFrom("conversations")
    .selectAll()
    .where("owner_id", "=", owner)
    .where("deleted_at", "is", null);
  if (filter.workspace_id) query = query.where("workspace_id", "=", filter.workspace_id);
  if (terms.length > 0) {
    query = query.where(
      "number",
      "in",
      sql.db.selectFrom(searchIndex(sql).matches(terms).as("hit")).select("hit.number"),
    );
  }
  if (filter.cursor) {
    const { pinned, updatedAt, number } = readCursor(filter.cursor);
    query = query.where(({ eb, refTuple, tuple }) =>
      eb(refTuple("pinned", "updated_at", "number"), "<", tuple(pinned, updatedAt, number)),
    );
  }
  const found = await query
    .orderBy("pinned", "desc")
    .orderBy("updated_at", "desc")
    .orderBy("number", "desc")
    .limit(PAGE_SIZE + 1)
    .execute();

  const rows = found.slice(0, PAGE_SIZE);
  const last = rows.at(-1);
  const texts = await snippets(sql, rows, terms);
  return {
    conversations: rows.map((row) => ({ ...toSummary(row), snippet: texts.get(row.id) })),
    next_cursor: last && found.length > PAGE_SIZE ? writeCursor(last) : null,
  };
}
