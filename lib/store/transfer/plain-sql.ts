import { CompiledQuery } from "kysely";
import type { Sql } from "../database";
import type { Tables } from "../tables";

// For the statements that an import runs by the thousand, where Kysely's builder costs more than the database does.

/** Runs `text`, which has a ? for each of `values` and no other. */
export async function runPlain<Row>({ db, dialect }: Sql, text: string, values: unknown[]): Promise<Row[]> {
  let count = 0;
  const numbered = dialect === "postgres" ? text.replaceAll("?", () => `$${++count}`) : text;
  return (await db.executeQuery<Row>(CompiledQuery.raw(numbered, values))).rows;
}

const listOf = (item: string, count: number) => item + `, ${item}`.repeat(count - 1);

export const marks = (count: number) => `(${listOf("?", count)})`;

export const insertInto = (table: keyof Tables, columns: readonly string[], rowCount = 1) =>
  `insert into ${table} (${columns.join(", ")}) values ${listOf(marks(columns.length), rowCount)}`;
