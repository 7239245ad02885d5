/** One measured figure, with its target if it has one. */
export interface BenchRow {
  measure: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
}
