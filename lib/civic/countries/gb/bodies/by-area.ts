import type { Listing } from "../../../jurisdictions/body";
import { fold } from "../../../text/fold";
import { listOf } from "../../../text/phrase-table";

/** Each body with the areas that it serves, by their names in the gazetteer. */
export type AreaTable = [body: Listing, areas: string][];

const indexes = new WeakMap<AreaTable, Map<string, Listing>>();

/** The body for the first of `areas` that has one. */
export function findByArea(table: AreaTable, areas: string[]): Listing | undefined {
  const index =
    indexes.get(table) ?? new Map(table.flatMap(([body, served]) => listOf(served).map((area) => [fold(area), body])));
  indexes.set(table, index);
  return areas.map((area) => index.get(fold(area))).find(Boolean);
}
