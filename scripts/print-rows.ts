interface Row {
  measure: string;
  value: number;
  atLeast?: number;
  atMost?: number;
}

/** A table of figures beside their targets. A miss makes the command fail. */
export function printRows<R extends Row>(
  title: string,
  rows: R[],
  show: (value: number, row: R) => string,
  note: (row: R) => string = () => "",
): void {
  const width = Math.max(...rows.map(({ measure }) => measure.length));
  console.log(`\n${title}`);
  for (const row of rows) {
    const { measure, value, atLeast, atMost } = row;
    const target =
      atLeast !== undefined
        ? `at least ${show(atLeast, row)}`
        : atMost !== undefined
          ? `at most ${show(atMost, row)}`
          : "";
    const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
    if (target && !met) process.exitCode = 1;
    console.log(
      `  ${measure.padEnd(width)}  ${show(value, row).padStart(14)}  ${note(row)}${target && `${met ? "met" : "MISSED"}: ${target}`}`.trimEnd(),
    );
  }
}
