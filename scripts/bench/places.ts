import { monitorEventLoopDelay } from "node:perf_hooks";
import { searchLocations } from "@/lib/civic/search-locations";
import type { BenchRow } from "./bench-row";

const TYPED = [
  "San Francisco",
  "springfield, il",
  "München",
  "new york",
  "Cook County",
  "chicgo",
  "San Fransisco",
  "nyc",
  "qwzxqwzx",
];
const ROUNDS = 5;
const MB = 1024 * 1024;

/** Every keystroke of each name is one search. Run it before anything else in the process has used the gazetteer. */
export async function benchPlaces(): Promise<BenchRow[]> {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  const memory = process.memoryUsage.rss();
  const started = performance.now();
  stalls.enable();
  await searchLocations({ q: "a" });
  stalls.disable();
  const loading: BenchRow[] = [
    { measure: "Place search: first use, with loading", value: performance.now() - started, unit: "ms" },
    { measure: "Place search: longest stall while loading", value: stalls.max / 1e6, unit: "ms" },
    { measure: "Place search: memory added", value: (process.memoryUsage.rss() - memory) / MB, unit: "MB" },
  ];

  const queries = TYPED.flatMap((name) => Array.from(name, (_, index) => name.slice(0, index + 1)));
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const q of queries) {
      const start = performance.now();
      await searchLocations({ q });
      times.push(performance.now() - start);
    }
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(times.length * share)] ?? NaN;
  return [
    ...loading,
    { measure: "Place search: median", value: at(0.5), unit: "ms", atMost: 10 },
    { measure: "Place search: 95th percentile", value: at(0.95), unit: "ms", atMost: 10 },
  ];
}
