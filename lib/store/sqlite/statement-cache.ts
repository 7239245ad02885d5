import type { CompiledQuery, QueryResult } from "kysely";
import { LRUCache } from "lru-cache";
import { cleanText } from "@/lib/protocol/clean-text";
import type { Connection, Statement } from "./connection";

const MAX_STATEMENTS = 300;

/** Runs queries on one connection, and prepares each distinct statement once. */
export function statementCache(connection: Connection) {
  const statements = new LRUCache<string, Statement>({
    max: MAX_STATEMENTS,
    memoMethod: (sql) => connection.prepare(sql),
  });

  return {
    isRead: (query: CompiledQuery) => statements.memo(query.sql).isRead(),
    run(query: CompiledQuery): QueryResult<unknown> {
      const statement = statements.memo(query.sql);
      const parameters = query.parameters.map((value) => (typeof value === "string" ? cleanText(value) : value));
      const { rows, changes } = statement.run(parameters);
      return changes === undefined ? { rows } : { rows, numAffectedRows: BigInt(changes) };
    },
  };
}
