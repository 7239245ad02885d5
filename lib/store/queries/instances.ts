import { sql as raw } from "kysely";
import type { Sql } from "../database";
import { MESSAGE_COLUMNS, secondsAgo, toStoredMessage, type StoredMessage } from "../rows";

/** How long a server that has no connection may be silent. */
export const SILENT_SECONDS = 8;
/** A server that is stalled keeps its connection, but so does one whose machine has vanished. */
const STALLED_SECONDS = 120;
/** The database's clock, which every server shares. */
const DATABASE_SECONDS = raw<number>`extract(epoch from now())::bigint`;

export interface Orphan {
  owner: string;
  message: StoredMessage;
}

const toOrphan = ({ owner_id, ...row }: Parameters<typeof toStoredMessage>[0] & { owner_id: string }): Orphan => ({
  owner: owner_id,
  message: toStoredMessage(row),
});

const silentFor = (seconds: number) => raw<boolean>`seen_at < ${DATABASE_SECONDS} - ${raw.lit(seconds)}`;

/** Which servers are alive, and the answers that they are writing. All but `allStreaming` are for PostgreSQL. */
export function instanceQueries({ db }: Sql) {
  const streaming = () =>
    db
      .selectFrom("messages")
      .select([...MESSAGE_COLUMNS, "owner_id"])
      .where("instance_id", "is not", null);

  return {
    allStreaming: async (): Promise<Orphan[]> => (await streaming().execute()).map(toOrphan),

    async heartbeat(instanceId: string): Promise<void> {
      await db
        .insertInto("instances")
        .values({ id: instanceId, seen_at: DATABASE_SECONDS })
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ seen_at: DATABASE_SECONDS }))
        .execute();
    },

    /** Forgets the servers that have died, and gives their answers. The lock is the one that `Bus.attend` holds. */
    async abandoned(): Promise<Orphan[]> {
      await db
        .deleteFrom("instances")
        .where(silentFor(SILENT_SECONDS))
        .where((eb) =>
          eb.or([silentFor(STALLED_SECONDS), raw<boolean>`pg_try_advisory_xact_lock(hashtextextended(id, 0))`]),
        )
        .execute();
      const rows = await streaming().where("instance_id", "not in", db.selectFrom("instances").select("id")).execute();
      return rows.map(toOrphan);
    },

    /** A server's own answers that it is not writing, which a connection lost during a commit can leave behind. */
    async neverStarted(instanceId: string, isWriting: (id: string) => boolean): Promise<Orphan[]> {
      const own = await db
        .selectFrom("messages")
        .select("id")
        .where("instance_id", "=", instanceId)
        .where("created_at", "<", secondsAgo(SILENT_SECONDS))
        .execute();
      const ids = own.map(({ id }) => id).filter((id) => !isWriting(id));
      return ids.length === 0 ? [] : (await streaming().where("id", "in", ids).execute()).map(toOrphan);
    },
  };
}
