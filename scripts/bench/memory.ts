import { ordinaryRequest, startBenchApp } from "./bench-app";
import type { BenchRow } from "./bench-row";
import { median, repeat, rssMiB } from "./measure";

const CLIENTS = 10;
const TURNS_PER_SAMPLE = 500;
const SAMPLES = 40;
const TURNS_PER_CONVERSATION = 5;

/** RSS over 20,000 turns. It rises and falls with garbage collection, so medians of samples are compared. */
export async function benchMemory(): Promise<BenchRow[]> {
  const app = await startBenchApp();
  let sent = 0;
  async function converse(): Promise<void> {
    const { conversation_id } = await app.turn({ message: "Mercury" });
    for (const message of ["what do you mean?", "the planet", ordinaryRequest(sent++), ordinaryRequest(sent++)])
      await app.turn({ conversation_id, message });
  }

  try {
    const samples = await repeat(SAMPLES, async () => {
      await Promise.all(
        Array.from({ length: CLIENTS }, () => repeat(TURNS_PER_SAMPLE / CLIENTS / TURNS_PER_CONVERSATION, converse)),
      );
      return rssMiB(app.server().pid);
    });
    const [early, late] = [median(samples.slice(5, 15)), median(samples.slice(-10))];
    return [
      { measure: "RSS over turns 2,500 to 7,500", value: early, unit: "MiB" },
      { measure: "RSS over turns 15,000 to 20,000", value: late, unit: "MiB" },
      { measure: "Late ÷ early", value: late / early, unit: "", atMost: 1.1 },
    ];
  } finally {
    await app.close();
  }
}
