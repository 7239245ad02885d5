import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { cleanText } from "@/lib/protocol/clean-text";
import type { Logger } from "@/lib/runtime/logger";
import { insideTransaction, type Database } from "../database";
import { codeOf } from "../store-errors";
import type { Tables } from "../tables";
import { asLibpqReads } from "./as-libpq-reads";
import { explainPostgresError } from "./explain-postgres-error";
import { postgresBus } from "./postgres-bus";

function explain(error: unknown): never {
  throw explainPostgresError(error);
}

/** Cleans the text that goes in and explains the errors that come out, as the SQLite side does. */
function guarded(client: pg.PoolClient): PostgresPoolClient {
  const query = (text: string, parameters: unknown[] = []) =>
    client
      .query(
        text,
        parameters.map((value) => (typeof value === "string" ? cleanText(value) : value)),
      )
      .catch(explain);
  // Kysely's type also has an overload for cursors, which it uses only when it is given a cursor class.
  return { query, release: () => client.release() } as unknown as PostgresPoolClient;
}

export function openPostgres(url: string, logger: Logger): Database {
  const { connectionString, isUnverified } = asLibpqReads(url);
  if (isUnverified) logger.warn({}, "PostgreSQL's certificate is not checked. Set sslmode=verify-full to check it.");

  // Counts and sums arrive as numbers, as they do from SQLite.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  pool.on("error", (error) => logger.warn({ code: codeOf(error) }, "Lost a connection to PostgreSQL"));
  // A connection in use reports its loss to its query too. Unheard, the event would end the process.
  pool.on("connect", (client) => client.on("error", () => {}));

  // The pool throws a bad URL at once, where it rejects with everything else.
  const connect = async () => await pool.connect();
  const bus = postgresBus(pool, logger);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool: { connect: () => connect().then(guarded, explain), end: async () => {} },
    }),
  });

  return {
    dialect: "postgres",
    db,
    bus,
    transaction: (work) => db.transaction().execute((tx) => work(insideTransaction("postgres", tx))),
    async close() {
      await bus.close();
      await pool.end();
    },
  };
}
