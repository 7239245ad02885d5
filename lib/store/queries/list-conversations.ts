import { sql as raw } from "kysely";
import { AppError } from "@/lib/protocol/app-error";
import type { ConversationPage } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/read-parts";
import { searchTerms } from "@/lib/protocol/search-terms";
import type { Sql } from "../database";
import { storedParts, toSummary, type ConversationRow } from "../rows";
import { searchIndex, TITLE_POSITION, type Matches } from "../search/search-index";
import { snippet } from "../search/snippet";

const PAGE_SIZE = 50;
const MAX_TERMS = 16;
/** Up to this many matches are fetched and sorted. With more, a page fills soon enough by walking the list in order. */
const FEW_MATCHES = 3000;
const WALK_STEP = 1000;

export interface ConversationFilter {
  q?: string;
  cursor?: string;
  workspace_id?: string;
}

/** A place in the list's order. */
const KEY = ["pinned", "updated_at", "number"] as const;
type Key = Pick<ConversationRow, (typeof KEY)[number]>;

const writeCursor = (key: Key) => Buffer.from(KEY.map((name) => key[name]).join(" ")).toString("base64url");

function readCursor(cursor: string): Key {
  const [, pinned, updated_at, number] =
    /^([01]) (\S+) (\d{1,9})$/.exec(Buffer.from(cursor, "base64url").toString()) ?? [];
  if (!updated_at) throw new AppError("invalid_request", "cursor is not a next_cursor that this server gave.");
  return { pinned: Number(pinned), updated_at, number: Number(number) };
}

/** Pinned ones first, then the most recent. */
function listed({ db }: Sql, owner: string, workspaceId: string | undefined, after: Key | undefined, among?: number[]) {
  let query = db
    .selectFrom("conversations")
    // The `||` keeps SQLite from walking the owner's whole index when the numbers are known.
    .where(among ? raw`owner_id || ''` : "owner_id", "=", owner)
    .where("deleted_at", "is", null);
  if (among) query = query.where(raw<boolean>`number in (${raw.raw([-1, ...among].join())})`);
  if (workspaceId) query = query.where("workspace_id", "=", workspaceId);
  if (after) {
    query = query.where((eb) => eb(eb.refTuple(...KEY), "<", eb.tuple(after.pinned, after.updated_at, after.number)));
  }
  return query.orderBy("pinned", "desc").orderBy("updated_at", "desc").orderBy("number", "desc");
}

/** Enough of the matching conversations to fill the page that starts at `after`. */
async function candidates(
  list: (after: Key | undefined) => ReturnType<typeof listed>,
  after: Key | undefined,
  matches: Matches,
) {
  if (matches.numbers.length <= FEW_MATCHES) return matches.numbers;
  const found: number[] = [];
  do {
    const keys: Key[] = await list(after).select(KEY).limit(WALK_STEP).execute();
    found.push(...keys.map(({ number }) => number).filter((number) => matches.positionIn(number) >= 0));
    after = keys[WALK_STEP - 1];
  } while (after && found.length <= PAGE_SIZE);
  return found;
}

function messageAt({ db }: Sql, conversationId: string, position: number) {
  const query = db.selectFrom("messages").select(["id", "parts"]).where("conversation_id", "=", conversationId);
  return query.where("position", "=", position).executeTakeFirst();
}

/** A search matches a title, or one message, that has every word. */
export async function listConversations(
  sql: Sql,
  owner: string,
  filter: ConversationFilter,
): Promise<ConversationPage> {
  const terms = searchTerms(filter.q ?? "").slice(0, MAX_TERMS);
  const [term] = terms;
  if (filter.q?.trim() && !term) return { conversations: [], next_cursor: null };

  const after = filter.cursor ? readCursor(filter.cursor) : undefined;
  const list = (from: Key | undefined, among?: number[]) => listed(sql, owner, filter.workspace_id, from, among);
  const matches = term ? await searchIndex(sql).matches(terms) : undefined;
  const found = await list(after, matches && (await candidates(list, after, matches)))
    .selectAll()
    .limit(PAGE_SIZE + 1)
    .execute();

  const rows = found.slice(0, PAGE_SIZE);
  const last = rows.at(-1);
  const conversations = rows.map(async (row) => {
    const position = matches?.positionIn(row.number) ?? TITLE_POSITION;
    const match = position > TITLE_POSITION ? await messageAt(sql, row.id, position) : undefined;
    return {
      ...toSummary(row),
      snippet: match && term && snippet(textOf(storedParts(match)), term),
      match_id: match?.id,
    };
  });
  return {
    conversations: await Promise.all(conversations),
    next_cursor: last && found.length > PAGE_SIZE ? writeCursor(last) : null,
  };
}
