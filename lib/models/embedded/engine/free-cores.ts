import { readFileSync } from "node:fs";
import os from "node:os";

const SAMPLE_MS = 500;

/** A container's CPU limit, which Node 20 leaves out of `availableParallelism`. */
function quota(): number {
  try {
    const [allowed, period] = readFileSync("/sys/fs/cgroup/cpu.max", "utf8").split(" ");
    return Math.floor(Number(allowed) / Number(period)) || (allowed === "max" ? Infinity : 1);
  } catch {
    return Infinity;
  }
}

function sample() {
  const cpus = os.cpus();
  const idleMs = cpus.reduce((sum, { times }) => sum + times.idle, 0);
  const { user, system } = process.cpuUsage();
  return { at: performance.now(), known: cpus.length > 0, freeMs: idleMs + (user + system) / 1000 };
}

/**
 * Gives a function that says how many cores other programs have lately left free. llama.cpp's threads wait for each
 * other by spinning, so one thread too many makes it several times slower.
 */
export function watchFreeCores(mathCores: number): () => number {
  const most = Math.max(1, Math.min(mathCores, os.availableParallelism(), quota()));
  let last = sample();
  let free = most;
  return () => {
    if (performance.now() - last.at < SAMPLE_MS) return free;
    const now = sample();
    if (now.known)
      free = Math.max(1, Math.min(most, Math.round((now.freeMs - last.freeMs) / (now.at - last.at) - 0.1)));
    last = now;
    return free;
  };
}
