import type { CompiledQuery, QueryResult } from "kysely";
import { cleanText } from "@/lib/protocol/clean-text";
import type { Connection, Statement } from "./connection";

const MAX_STATEMENTS = 300;

/** Runs queries on one connection, and prepares each distinct statement once. */
export function statementCache(connection: Connection) {
  const statements = new Map<string, Statement>();

  function prepare(sql: string): Statement {
    let statement = statements.get(sql);
    if (!statement) {
      if (statements.size >= MAX_STATEMENTS) statements.clear();
      statement = connection.prepare(sql);
      statements.set(sql, statement);
    }
    return statement;
  }

  return {
    isRead: (query: CompiledQuery) => prepare(query.sql).isRead(),
    run(query: CompiledQuery): QueryResult<unknown> {
      const statement = prepare(query.sql);
      const parameters = query.parameters.map((value) => (typeof value === "string" ? cleanText(value) : value));
      const { rows, changes } = statement.run(parameters);
      return changes === undefined ? { rows } : { rows, numAffectedRows: BigInt(changes) };
    },
  };
}
