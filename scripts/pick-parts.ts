import { existsSync } from "node:fs";
import path from "node:path";
import { projectPath } from "@/lib/runtime/project-path";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The parts named on the command line, or `usual` if none is. */
export function pickParts<Part>(parts: Record<string, Part>, usual = Object.keys(parts)): [string, Part][] {
  const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
  const known = new Map(Object.entries(parts));
  return names.map((name) => [
    name,
    known.get(name) ?? fail(`There is no "${name}". Choose from: ${[...known.keys()].join(", ")}.`),
  ]);
}

/** The public rows are not in this repository. */
export function publicDataDir(): string {
  const folder = path.resolve(process.env.PUBLIC_DATA_DIR ?? projectPath("../shared/data"));
  return existsSync(folder) ? folder : fail(`The public data is not in ${folder}. Set PUBLIC_DATA_DIR to where it is.`);
}
