import { writeFileSync } from "node:fs";
import { projectPath } from "@/lib/runtime/project-path";

/** Writes a file that `sortedTable` can search. */
export function writeTable(file: string, rows: Map<string, string>): void {
  const lines = [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, value]) => `${key}\t${value}\n`);
  writeFileSync(projectPath("weights", file), lines.join(""), "latin1");
}
