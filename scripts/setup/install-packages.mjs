import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isEnough, planInstall } from "./plan-install.mjs";
import { outputOf, root, run, sharesPackages } from "./run.mjs";

/** @typedef {import("./plan-install.mjs").Needs} Needs */

const MODULES = path.join(root, "node_modules");
/** npm works here, so an install that fails or is stopped leaves node_modules as it was. */
const STAGE = path.join(root, ".cache/install");
const STAGED = path.join(STAGE, "node_modules");
const SQLITE = "node_modules/better-sqlite3";

const remove = (/** @type {string} */ folder) => rmSync(folder, { recursive: true, force: true });

/** @returns {import("./plan-install.mjs").Package & { packages: import("./plan-install.mjs").Packages }} */
const readJson = (/** @type {string} */ file) => JSON.parse(readFileSync(path.join(root, file), "utf8"));

/** npm keeps a lockfile of what it has installed. */
function installedPackages() {
  try {
    return readJson("node_modules/.package-lock.json").packages;
  } catch {
    return {};
  }
}

/** onnxruntime-node is one package, with a runtime for every system in it. */
function removeOtherRuntimes() {
  const runtimes = path.join(STAGED, "onnxruntime-node/bin/napi-v3");
  for (const platform of ["darwin", "linux", "win32"])
    for (const arch of ["arm64", "x64"])
      if (platform !== process.platform || arch !== process.arch) remove(path.join(runtimes, platform, arch));
}

/** Compiling it again would take two minutes. */
function keepSqliteAddon(/** @type {string | undefined} */ version) {
  const addon = `${SQLITE}/build/Release/better_sqlite3.node`;
  if (installedPackages()[SQLITE]?.version === version && existsSync(path.join(root, addon)))
    cpSync(path.join(root, addon), path.join(STAGE, addon));
}

export const arePackagesInstalled = (/** @type {Needs} */ needs) =>
  isEnough(installedPackages(), readJson("package-lock.json").packages, needs);

/** Replaces node_modules with the part of package-lock.json that `needs` calls for. */
export function installPackages(/** @type {Needs} */ needs) {
  if (sharesPackages()) {
    console.error(
      "node_modules is a link to packages that do not match package-lock.json, so update them or remove the link.",
    );
    process.exit(1);
  }
  console.log(needs.tools ? "Installing packages, with the tools for tests and checks." : "Installing packages.");
  const lock = readJson("package-lock.json");
  // This is empty where the address holds a password, which npm will not print.
  const registry = outputOf("npm", ["config", "get", "registry"]);
  const { manifest, packages } = planInstall(readJson("package.json"), lock.packages, needs, registry);
  remove(STAGE);
  mkdirSync(STAGE, { recursive: true });
  writeFileSync(path.join(STAGE, "package.json"), JSON.stringify(manifest));
  writeFileSync(path.join(STAGE, "package-lock.json"), JSON.stringify({ ...lock, packages }));
  cpSync(path.join(root, ".npmrc"), path.join(STAGE, ".npmrc"));

  const inStage = ["--prefix", path.relative(root, STAGE)];
  // Scripts are run by name, so that SQLite's driver is compiled only for a Node that needs it.
  run("npm", ["ci", ...inStage, "--include=dev", "--include=optional", "--no-audit", "--ignore-scripts"]);
  run("npm", ["rebuild", ...inStage, "esbuild", "node-llama-cpp"]);
  removeOtherRuntimes();
  keepSqliteAddon(lock.packages[SQLITE]?.version);
  remove(MODULES);
  renameSync(STAGED, MODULES);
  remove(STAGE);
}
