import { existsSync } from "node:fs";
import { PUBLIC_DATA } from "./public-data";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The parts named on the command line, or `usual` if none is. */
export function pickParts<Part>(parts: Record<string, Part>, usual = Object.keys(parts)): [string, Part][] {
  const named = process.argv.slice(2).filter((word) => !word.startsWith("--"));
  const names = named.length > 0 ? named : usual;
  const known = new Map(Object.entries(parts));
  return names.map((name) => [
    name,
    known.get(name) ?? fail(`There is no "${name}". Choose from: ${[...known.keys()].join(", ")}.`),
  ]);
}

export const publicDataDir = (): string =>
  existsSync(PUBLIC_DATA)
    ? PUBLIC_DATA
    : fail(`The public data is not in ${PUBLIC_DATA}. Set PUBLIC_DATA_DIR to where it is.`);
