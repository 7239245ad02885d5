import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { root, run } from "./run.mjs";

/** @typedef {{ version?: string, optional?: boolean, devOptional?: boolean }} Locked */

/** @returns {Record<string, Locked>} */
function packagesIn(/** @type {string} */ lockfile) {
  try {
    return JSON.parse(readFileSync(path.join(root, lockfile), "utf8")).packages;
  } catch {
    return {};
  }
}

/** npm keeps a lockfile of what it has installed. Optional packages are mostly for other platforms. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([name, { version, optional, devOptional }]) =>
      !name || optional || devOptional || installed[name]?.version === version,
  );
}

/** It is compiled for one version of Node, and not at all if install scripts were skipped. */
function sqliteLoads() {
  try {
    const Database = createRequire(import.meta.url)("better-sqlite3");
    new Database(":memory:").close();
    return true;
  } catch {
    return false;
  }
}

export function ensureInstalled() {
  const wait = "SQLite's driver compiles for about two minutes, with no output, where it cannot be downloaded.";
  if (!isInstalled()) {
    console.log(`Installing packages. ${wait}`);
    run("npm", ["ci", "--include=dev", "--no-audit"]);
  } else if (!sqliteLoads()) {
    console.log(`Preparing for this version of Node. ${wait}`);
    run("npm", ["rebuild", "better-sqlite3", "--ignore-scripts=false"]);
  }
}
