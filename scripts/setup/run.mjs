import { spawnSync } from "node:child_process";
import { lstatSync } from "node:fs";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");

/** Checkouts can share one node_modules through a link. */
export const sharesPackages = () =>
  lstatSync(path.join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

/** @type {(command: string, args: string[], env?: Record<string, string>, stdio?: "inherit" | "pipe") => ReturnType<typeof spawnSync>} */
function spawn(command, args, env = {}, stdio = "inherit") {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  return spawnSync(command, args, { cwd: root, stdio, shell, env: { ...process.env, ...env } });
}

/** @type {(command: string, args: string[]) => boolean} */
export const succeeds = (command, args) => spawn(command, args).status === 0;

/** @type {(command: string, args: string[]) => string} */
export const outputOf = (command, args) => String(spawn(command, args, {}, "pipe").stdout ?? "").trim();

/**
 * Runs a program in the project's folder, and ends this one if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(command, args, env) {
  const { status, error } = spawn(command, args, env);
  if (status === 0) return;
  console.error(
    `\n\`${path.basename(command)} ${args.join(" ")}\` failed${error ? `: ${error.message}` : ". The cause is above."}`,
  );
  process.exit(status ?? 1);
}
