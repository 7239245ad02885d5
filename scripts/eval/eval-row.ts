/** One measured share, from 0 to 1, of `count` rows, with its target if it has one. */
export interface EvalRow {
  measure: string;
  value: number;
  count: number;
  atLeast?: number;
  atMost?: number;
}
