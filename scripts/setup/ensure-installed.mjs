import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { findGpus } from "./find-gpus.mjs";
import { arePackagesInstalled, installPackages } from "./install-packages.mjs";
import { root, succeeds } from "./run.mjs";

/** As `lib/store/sqlite/node-driver.ts` needs it: from Node 22.16, and in every release from 24. */
function nodeHasSqlite() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  return major >= 24 || (major === 22 && minor >= 16);
}

/** It is compiled for one version of Node. Another process tries it, since a failed load cannot be tried again. */
const addonLoads = () =>
  spawnSync(process.execPath, ["-e", 'new (require("better-sqlite3"))(":memory:")'], { cwd: root }).status === 0;

function compileAddon() {
  console.log("Preparing SQLite's driver. Where it cannot be downloaded, it compiles for two minutes with no output.");
  if (succeeds("npm", ["rebuild", "better-sqlite3", "--ignore-scripts=false"]) && addonLoads()) return;
  console.error(
    `SQLite's driver could not be compiled for Node ${process.versions.node}, so switch to Node 24 or later, ` +
      "which needs no compiler, or install Python, make and a C++ compiler.",
  );
  process.exit(1);
}

/** Without `tools`, it installs only what builds and runs the app. */
export function ensureInstalled({ tools = true } = {}) {
  const needs = { tools, arch: process.arch, gpus: findGpus() };
  // npm removes an optional package that failed to compile.
  const lacksAddon = !nodeHasSqlite() && !existsSync(path.join(root, "node_modules/better-sqlite3"));
  if (lacksAddon || !arePackagesInstalled(needs)) installPackages(needs);
  if (!nodeHasSqlite() && !addonLoads()) compileAddon();
}
