import { readFileSync } from "node:fs";
import { projectPath } from "@/lib/runtime/project-path";

/** The lines of a file in `training/ask`, less blank lines and comments. */
export const readLines = (file: string): string[] =>
  readFileSync(projectPath("training/ask", file), "utf8")
    .split("\n")
    .filter((line) => line.trim() && !line.startsWith("#"));
