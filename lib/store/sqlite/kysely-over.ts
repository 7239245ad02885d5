import {
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
} from "kysely";
import type { Tables } from "../tables";
import { explainSqliteError } from "./explain-sqlite-error";

type Execute = (query: CompiledQuery) => QueryResult<unknown> | Promise<QueryResult<unknown>>;

class CallbackDriver extends DummyDriver {
  constructor(private readonly execute: Execute) {
    super();
  }

  override acquireConnection(): Promise<DatabaseConnection> {
    return Promise.resolve({
      executeQuery: async <R>(query: CompiledQuery) => {
        try {
          return (await this.execute(query)) as QueryResult<R>;
        } catch (error) {
          throw explainSqliteError(error);
        }
      },
      streamQuery() {
        throw new Error("Read in pages instead of streaming.");
      },
    });
  }

  override beginTransaction(): Promise<void> {
    return Promise.reject(new Error("Use Sql.transaction, which takes part in the group commit."));
  }
}

/** Kysely's SQLite dialect, with `execute` choosing the connection and the moment. */
export function kyselyOver(execute: Execute): Kysely<Tables> {
  return new Kysely({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new CallbackDriver(execute),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}
