import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@/tests/support/free-port";

const START_MS = 100_000;

/** Runs llama.cpp's own server on loopback, with one model named `local`. */
export async function startLlamaServer(options: { binary: string; file: string; threads: number; context?: number }) {
  const { binary, file, threads, context = 4096 } = options;
  const [port, apiKey] = [await freePort(), randomUUID()];
  const flags = {
    model: file,
    host: "127.0.0.1",
    port,
    "ctx-size": context,
    parallel: 1,
    threads,
    alias: "local",
    "api-key": apiKey,
  };
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn(binary, args, { stdio: "ignore" });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const close = async () => {
    child.kill("SIGKILL");
    await exited;
  };

  const origin = `http://127.0.0.1:${port}`;
  for (const deadline = Date.now() + START_MS; child.exitCode === null && Date.now() < deadline; await sleep(100)) {
    const health = await fetch(`${origin}/health`).catch(() => null);
    if (health?.ok) return { url: `${origin}/v1`, apiKey, close };
  }
  await close();
  throw new Error(`${binary} did not start with ${file}.`);
}
