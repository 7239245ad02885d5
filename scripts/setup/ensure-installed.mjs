import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { root, run, succeeds } from "./run.mjs";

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

/** As `lib/store/sqlite/node-driver.ts` needs it: from Node 22.16, and in every release from 24. */
function nodeHasSqlite() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  return major >= 24 || (major === 22 && minor >= 16);
}

/** It is compiled for one version of Node. Another process tries it, since a failed load cannot be tried again. */
const addonLoads = () =>
  spawnSync(process.execPath, ["-e", 'new (require("better-sqlite3"))(":memory:")'], { cwd: root }).status === 0;

function install() {
  // `npm ci` would empty the folder that the link points to, which another checkout is using.
  if (lstatSync(path.join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error(
      "node_modules is a link to packages that do not match package-lock.json, so update them or remove the link.",
    );
    process.exit(1);
  }
  console.log("Installing packages.");
  // Scripts are run by name, so that SQLite's driver is compiled only for a Node that needs it.
  run("npm", ["ci", "--include=dev", "--include=optional", "--no-audit", "--ignore-scripts"]);
  run("npm", ["rebuild", "esbuild", "node-llama-cpp"]);
}

function compileAddon() {
  // npm removes an optional package that failed to compile.
  if (!existsSync(path.join(root, "node_modules/better-sqlite3"))) install();
  console.log("Preparing SQLite's driver. Where it cannot be downloaded, it compiles for two minutes with no output.");
  if (succeeds("npm", ["rebuild", "better-sqlite3", "--ignore-scripts=false"]) && addonLoads()) return;
  console.error(
    `SQLite's driver could not be compiled for Node ${process.versions.node}, so switch to Node 24 or later, ` +
      "which needs no compiler, or install Python, make and a C++ compiler.",
  );
  process.exit(1);
}

export function ensureInstalled() {
  if (!isInstalled()) install();
  if (!nodeHasSqlite() && !addonLoads()) compileAddon();
}
