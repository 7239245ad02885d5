import path from "node:path";
import { projectPath } from "./project-path";

/**
 * How to start a `*.worker.ts` file, given by its path in the project, as a child process or a thread. The build makes
 * each one an entry of its own.
 */
export function workerEntry(source: string): { file: string; argv: string[] } {
  return import.meta.filename.endsWith(".ts")
    ? { file: projectPath("scripts/run-source.mjs"), argv: [projectPath(source)] }
    : { file: projectPath("dist", `${path.basename(source, ".ts")}.js`), argv: [] };
}
