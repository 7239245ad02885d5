import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ZodType } from "zod";

const PIECE_BYTES = 16 * 1024;

async function* inPieces(file: Buffer): AsyncGenerator<Buffer> {
  for (let at = 0; at < file.length; at += PIECE_BYTES) yield nextTurn(file.subarray(at, at + PIECE_BYTES));
}

/** The rows of a CSV file with a header, read in pieces so that other requests are served in between. */
export async function readCsv<Row>(file: Buffer, schema: ZodType<Row>): Promise<Row[]> {
  const { parse } = await import("csv-parse");
  const rows: Row[] = [];
  const records = Readable.from(inPieces(file)).pipe(parse({ columns: true, bom: true, skip_empty_lines: true }));
  for await (const record of records) rows.push(schema.parse(record));
  return rows;
}
