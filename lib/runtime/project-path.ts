import { existsSync } from "node:fs";
import path from "node:path";

function findRoot(folder: string): string {
  if (existsSync(path.join(folder, "package.json"))) return folder;
  const parent = path.dirname(folder);
  if (parent === folder) throw new Error("Askback cannot find its own package.json. Install it again.");
  return findRoot(parent);
}

const root = findRoot(import.meta.dirname);

/** A path inside the package, whether this code runs from source or from `dist`. */
export function projectPath(...parts: string[]): string {
  return path.join(root, ...parts);
}
