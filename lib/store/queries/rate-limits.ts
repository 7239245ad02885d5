import { createHash } from "node:crypto";
import { sql as raw } from "kysely";
import type { Sql } from "../database";

interface Tally {
  count: number;
  secondsLeft: number;
}

/** PostgreSQL only: the counts that its servers share, by its own clock. */
export function rateLimitQueries({ db }: Sql) {
  return {
    /** Counts one call in the minute that starts with a key's first. A key can be anyone's address, so it is hashed. */
    async count(key: string): Promise<Tally | undefined> {
      const { rows } = await raw<Tally>`insert into rate_limits as old (key, ends_at, count)
        values (${createHash("sha256").update(key).digest("base64")}, now() + interval '1 minute', 1)
        on conflict (key) do update set
          count = case when old.ends_at <= now() then 1 else old.count + 1 end,
          ends_at = case when old.ends_at <= now() then excluded.ends_at else old.ends_at end
        returning count, extract(epoch from ends_at - now()) as "secondsLeft"`.execute(db);
      return rows[0];
    },

    async purge(): Promise<void> {
      await raw`delete from rate_limits where ends_at <= now()`.execute(db);
    },
  };
}
