import { spawnSync } from "node:child_process";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");

/**
 * Runs a program in the project's folder, and ends this one if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(command, args, env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: "inherit",
    shell,
    env: { ...process.env, ...env },
  });
  if (status === 0) return;
  console.error(
    `\n\`${path.basename(command)} ${args.join(" ")}\` failed${error ? `: ${error.message}` : ". The cause is above."}`,
  );
  process.exit(status ?? 1);
}
