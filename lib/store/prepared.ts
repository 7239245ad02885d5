import type { Compilable, CompiledQuery, Kysely, QueryResult } from "kysely";
import type { Sql } from "./database";
import type { Tables } from "./tables";

/** Stands in for a value while a query is built. */
class Slot {
  constructor(readonly name: string) {}
}

/**
 * A query that is built once and then run with any values. It is for the queries of every turn, where Kysely's builder
 * costs more than SQLite does. `build` gets stand-ins, so it may place the values but never look at them.
 */
export function prepared<Values extends object, Row>(build: (db: Kysely<Tables>, values: Values) => Compilable<Row>) {
  const built: Record<string, CompiledQuery<Row>> = {};

  return ({ db, dialect }: Sql, values: Values): Promise<QueryResult<Row>> => {
    const names = Object.keys(values);
    const slots = () => Object.fromEntries(names.map((name) => [name, new Slot(name)])) as Values;
    const query = (built[`${dialect} ${names.join()}`] ??= build(db, slots()).compile());
    const parameters = query.parameters.map((each) =>
      each instanceof Slot ? values[each.name as keyof Values] : each,
    );
    return db.executeQuery({ ...query, parameters });
  };
}
