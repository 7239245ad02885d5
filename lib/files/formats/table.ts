/** One line of a table. Tabs keep its cells apart, so a cell holds no tab or line break of its own. */
export const tableRow = (cells: (string | undefined)[]) =>
  Array.from(cells, (cell = "") => cell.trim().replace(/\s+/g, " "))
    .join("\t")
    .trimEnd();
