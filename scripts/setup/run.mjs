import { spawnSync } from "node:child_process";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");

/** @type {(command: string, args: string[], env?: Record<string, string>) => ReturnType<typeof spawnSync>} */
function spawn(command, args, env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  return spawnSync(command, args, { cwd: root, stdio: "inherit", shell, env: { ...process.env, ...env } });
}

/** @type {(command: string, args: string[]) => boolean} */
export const succeeds = (command, args) => spawn(command, args).status === 0;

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
