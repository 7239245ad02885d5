import { hash, randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { cleanText } from "@/lib/protocol/clean-text";
import type { Identity, ImportedTable, ImportQueries } from "@/lib/store/transfer/import-queries";
import { FORMAT } from "../format";
import type { Spool } from "../read/spool";

const OWN = `${FORMAT}:`;

const uuidFrom = (...parts: string[]) =>
  hash("sha256", JSON.stringify(parts)).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

/**
 * No id in a file is ever stored. Each is hashed with its new owner, so that a reference can be followed before its
 * target is stored, and no file can name another person's row.
 */
export function newIds(queries: ImportQueries, spool: Spool, owner: string) {
  // A deleted conversation keeps its ids for a while, so each import needs others for it.
  const run = randomUUID();
  const fresh = (scope: string, id: string) => uuidFrom(owner, run, scope, id);

  /** `id` is the one to store it under, if the person has no copy. */
  function identity(table: ImportedTable, savedId: string): Identity & { id: string } {
    const key = cleanText(spool[table].originOf(savedId) ?? OWN + savedId);
    const id = table === "conversations" ? fresh(table, savedId) : uuidFrom(owner, table, key);
    // This finds it in the store where it was first made, after a trip through others.
    const first = key.startsWith(OWN) ? [key.slice(OWN.length)] : [];
    return { id, key, ids: [id, cleanText(savedId), ...first] };
  }

  return {
    fresh,
    identity,
    /** New ids for what is inside one conversation. They share a start, so that they sit together in an index. */
    within(conversationId: string) {
      const start = fresh("within", conversationId).slice(0, -6);
      const given = new Map<string, string>();
      return (id: string): string => {
        const known = given.get(id) ?? start + given.size.toString(16).padStart(6, "0");
        given.set(id, known);
        return known;
      };
    },
    /** What a reference points to after the import: the copy that the person had already, or else the new one. */
    async resolve(table: ImportedTable, savedId: string): Promise<string> {
      // SQLite answers at once, so a file full of references would otherwise keep the event loop.
      await setImmediate();
      const wanted = identity(table, savedId);
      return (await queries.find(table, wanted)) ?? wanted.id;
    },
  };
}

export type NewIds = ReturnType<typeof newIds>;
