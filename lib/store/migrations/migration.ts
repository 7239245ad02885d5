import type { Kysely } from "kysely";
import type { DialectName } from "../database";

/** One step forward. A released step is never edited: add another. */
export type MigrationStep = (db: Kysely<unknown>, dialect: DialectName) => Promise<void>;
