import type { Database, Statement } from "better-sqlite3";
import type { CompiledQuery, QueryResult } from "kysely";
import { cleanText } from "@/lib/protocol/clean-text";

const MAX_STATEMENTS = 300;

/** Runs queries on one connection, and prepares each distinct statement once. */
export function statementCache(connection: Database) {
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
    isRead: (query: CompiledQuery) => prepare(query.sql).readonly,
    run(query: CompiledQuery): QueryResult<unknown> {
      const statement = prepare(query.sql);
      const parameters = query.parameters.map((value) => (typeof value === "string" ? cleanText(value) : value));
      if (statement.reader) return { rows: statement.all(parameters) };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    },
  };
}
