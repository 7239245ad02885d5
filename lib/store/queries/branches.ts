import { setImmediate } from "node:timers/promises";
import { sql as raw } from "kysely";
import type { Message } from "@/lib/protocol/message";
import type { Sql } from "../database";
import { childIds, pathTo } from "../message-tree";
import { MESSAGE_COLUMNS, toStoredMessage, type ConversationRow, type StoredMessage } from "../rows";
import { notFound } from "../store-errors";

/** How much is read in one go. SQLite answers at once, so other requests get their turn only between such reads. */
const AT_ONCE = { levels: 1000, messages: 500, bytes: 2 * 1024 * 1024 };

/** A message on a branch, without its text. */
interface Step {
  id: string;
  parent_id: string | null;
  bytes: number;
  siblings: string[];
}

/** Divides steps into runs that can each be read in one go. */
function* inRuns(steps: Step[]): Generator<Step[]> {
  let [run, bytes] = [[] as Step[], 0];
  for (const step of steps) {
    run.push(step);
    bytes += step.bytes;
    if (run.length < AT_ONCE.messages && bytes < AT_ONCE.bytes) continue;
    yield run;
    [run, bytes] = [[], 0];
  }
  if (run.length > 0) yield run;
}

/** Reads a branch of any length a run of messages at a time. */
export function branchQueries({ db }: Sql, owner: string) {
  const within = (conversationId: string) =>
    db.selectFrom("messages").where("owner_id", "=", owner).where("conversation_id", "=", conversationId);

  /** Up to `count` steps that end at `lastId`, oldest first. */
  async function stepsTo(conversationId: string, lastId: string | null, count: number): Promise<Step[]> {
    if (!lastId) return [];
    const { depth } = await within(conversationId)
      .select("depth")
      .where("id", "=", lastId)
      .executeTakeFirstOrThrow(() => notFound("message"));
    const rows = await within(conversationId)
      .select(["id", "parent_id", raw<number>`octet_length(parts)`.as("bytes")])
      .where("depth", ">", depth - count)
      .where("depth", "<=", depth)
      .orderBy("depth")
      .orderBy("position")
      .execute();
    const children = childIds(rows);
    return pathTo(rows, lastId).map((row) => ({ ...row, siblings: children.get(row.parent_id) ?? [] }));
  }

  async function read(steps: Step[]): Promise<Message[]> {
    if (steps.length === 0) return [];
    // The steps are the owner's already. Asking by id alone keeps the database on the primary key.
    const ids = steps.map(({ id }) => id);
    const rows = await db.selectFrom("messages").select(MESSAGE_COLUMNS).where("id", "in", ids).execute();
    const byId = new Map(rows.map((row) => [row.id, row]));
    return steps.map(({ id, siblings }) => {
      const row = byId.get(id);
      if (!row) throw notFound("conversation");
      return { ...toStoredMessage(row), ...(siblings.length > 1 && { sibling_ids: siblings }) };
    });
  }

  return {
    /** The last `limit` messages down to `lastId`, oldest first, or fewer if they are large. */
    async page(conversation: ConversationRow, lastId: string | null, limit: number) {
      const [newest = []] = inRuns((await stepsTo(conversation.id, lastId, limit)).reverse());
      return read(newest.reverse());
    },

    /** The whole current branch in runs, oldest first, with the other branches at each fork. */
    async *branch({ id, leaf_id }: ConversationRow) {
      const upward: Step[][] = [];
      for (let lastId = leaf_id; lastId; await setImmediate()) {
        const steps = await stepsTo(id, lastId, AT_ONCE.levels);
        upward.push(steps);
        lastId = steps[0]?.parent_id ?? null;
      }
      for (const run of inRuns(upward.reverse().flat())) {
        yield await read(run);
        await setImmediate();
      }
    },

    /** The newest message at or under `message`, which is always a leaf. `preferredId` wins if it is under it. */
    async newestLeafUnder(message: StoredMessage, preferredId?: string | null): Promise<string> {
      const under = new Set<string | null>([message.id]);
      let newest: Pick<StoredMessage, "id" | "position"> = message;
      for (let depth = message.depth, known = 0; under.size > known; depth += AT_ONCE.levels) {
        known = under.size;
        const rows = await within(message.conversation_id)
          .select(["id", "parent_id", "position"])
          .where("depth", ">", depth)
          .where("depth", "<=", depth + AT_ONCE.levels)
          .orderBy("depth")
          .execute();
        for (const row of rows) {
          if (!under.has(row.parent_id)) continue;
          under.add(row.id);
          if (row.position > newest.position) newest = row;
        }
        await setImmediate();
      }
      return preferredId && under.has(preferredId) ? preferredId : newest.id;
    },
  };
}
