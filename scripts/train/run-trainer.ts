import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { ENCODER_FOLDER } from "@/lib/encoder/create-encoder";
import { projectPath } from "@/lib/runtime/project-path";

/** Examples, checkpoints and the trainer's Python packages. */
export const WORK_FOLDER = projectPath(".cache", "training");

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, {
    cwd: projectPath("training"),
    stdio: "inherit",
    // Threads that spin while they wait, or that share a core, are far slower on a machine that does anything else.
    env: { OMP_WAIT_POLICY: "PASSIVE", OMP_PROC_BIND: "true", PYTHONDONTWRITEBYTECODE: "1", ...process.env },
  });

/** Runs one of the Python trainer's commands, and first installs its packages if need be. */
export function runTrainer(...args: string[]): void {
  const environment = path.join(WORK_FOLDER, "venv");
  const python = path.join(environment, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  if (!existsSync(python)) run("python3", "-m", "venv", environment);
  run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", "requirements.txt");
  run(python, "-m", "trainer", ...args, "--work", WORK_FOLDER, "--weights", ENCODER_FOLDER);
}
