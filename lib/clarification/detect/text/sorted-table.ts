import { readFileSync } from "node:fs";
import { projectPath } from "@/lib/runtime/project-path";

/** Finds a key among sorted `key<tab>value` lines. Searching the text itself takes far less memory than a Map. */
export function findLine(lines: string, key: string): string | undefined {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const start = lines.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const tab = lines.indexOf("\t", start);
    const end = lines.indexOf("\n", start);
    if (tab < 0 || end < 0) return undefined;
    const found = lines.slice(start, tab);
    if (found === key) return lines.slice(tab + 1, end);
    if (found < key) low = end + 1;
    else high = start;
  }
  return undefined;
}

/** A table in `weights/`, read when it is first needed. */
export function sortedTable(file: string): (key: string) => string | undefined {
  let lines: string | undefined;
  return (key) => findLine((lines ??= readFileSync(projectPath("weights", file), "latin1")), key);
}
