import { spawn } from "node:child_process";
import { once } from "node:events";
import { projectPath } from "@/lib/runtime/project-path";
import { variables } from "@/lib/server/settings";

export type Env = Record<string, string | undefined>;

/** How to reach the model hub is the machine's business. No other setting of the person running the tests may leak in. */
const INHERITED = ["MODEL_DIR", "HF_ENDPOINT", "HF_TOKEN", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"];

function cleanEnv(env: Env) {
  const cleared = Object.keys(variables.shape).flatMap((name) => (INHERITED.includes(name) ? [] : [[name, undefined]]));
  return { ...process.env, ...Object.fromEntries(cleared), NODE_ENV: undefined, ...env };
}

const BUILT_CLI = [process.execPath, projectPath("dist/cli.js")];

/** Starts the built command-line program, and collects what it prints. */
export function spawnCli(args: string[], env: Env, [program = "", ...lead] = BUILT_CLI, cwd?: string) {
  const child = spawn(program, [...lead, ...args], { env: cleanEnv(env), cwd, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const pipe of [child.stdout, child.stderr]) {
    // Only the end is kept, since a benchmark logs without pause.
    pipe
      .setEncoding("utf8")
      .on("data", (text: string) => (output = (output.length > 2e6 ? output.slice(-1e6) : output) + text));
  }
  const exited = once(child, "close").then(([code]) => code as number | null);
  return { child, exited, output: () => output };
}

export async function runCli(args: string[], env: Env, command = BUILT_CLI) {
  const { exited, output } = spawnCli(args, env, command);
  return { code: await exited, output: output() };
}

/** A server that has said that it is ready. */
export async function launchServer(env: Env, command = BUILT_CLI, cwd?: string) {
  const { child, exited, output } = spawnCli([], { PORT: "0", ...env }, command, cwd);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", function look() {
      const found = /ready at (http[^\s"]+)/.exec(output())?.[1];
      if (!found) return;
      child.stdout.off("data", look);
      resolve(found);
    });
    void exited.then(() => reject(new Error(`The server did not start:\n${output()}`)));
  });

  function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return exited;
  }
  return { url, pid: child.pid ?? 0, output, stop };
}
