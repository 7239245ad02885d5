import type { Encoder } from "@/lib/encoder/encoder";
import type { ObjectModel } from "@/lib/models/chat-model";

export interface Target {
  atLeast?: number;
  atMost?: number;
}

/** One measured share, from 0 to 1, of `count` rows, with its target if it has one. */
export interface EvalRow extends Target {
  measure: string;
  value: number;
  count: number;
}

export interface EvalTools {
  encoder: Encoder;
  /** The person's connected model, if it is to be measured too. */
  model?: ObjectModel;
  /** Given to list the mistakes on the tuning rows. Those on any other rows are never shown. */
  showError?: (line: string) => void;
}

/** The share of `rows` for which `holds` is true. There is no row for an empty set. */
export function share<Row>(measure: string, rows: Row[], holds: (row: Row) => boolean, target: Target = {}): EvalRow[] {
  const count = rows.length;
  return count === 0 ? [] : [{ measure, value: rows.filter(holds).length / count, count, ...target }];
}

/** Runs `work` on one row at a time, since the encoder would leave a burst to its quick network. */
export async function judgeEach<Row, Result>(rows: Row[], work: (row: Row) => Promise<Result>) {
  const judged: (Row & Result)[] = [];
  for (const row of rows) judged.push({ ...row, ...(await work(row)) });
  return judged;
}
