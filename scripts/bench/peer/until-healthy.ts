import type { ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

/** The time from now, when `child` has just been spawned, to the first 200 from `url`. */
export async function untilHealthy(child: ChildProcess, url: string): Promise<number> {
  const started = performance.now();
  while (child.exitCode === null && child.pid !== undefined) {
    const response = await fetch(url).catch(() => undefined);
    await response?.arrayBuffer();
    if (response?.ok) return performance.now() - started;
    await sleep(20);
  }
  throw new Error(`${child.spawnargs.join(" ")} ended before it was healthy.`);
}
