import type { ZodType } from "zod";
import type { Source } from "../sources";

/** A public file of office holders or districts, which is downloaded, cut down to rows and kept on disk. */
export interface Roster<Row = unknown> {
  id: string;
  name: string;
  credit: string;
  source: Source;
  row: ZodType<Row>;
  /** Throws if the file is not what it should be. */
  parse(file: Buffer): Row[] | Promise<Row[]>;
}

export interface RosterCopy<Row> {
  rows: Row[];
  /** For an office's `source` and `source_date`. */
  source: { name: string; date: string };
}
