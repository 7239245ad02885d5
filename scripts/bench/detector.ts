import { createDetector } from "@/lib/clarification/gaps/create-detector";
import type { DetectInput, Detector } from "@/lib/clarification/gaps/detection";
import { LIMITS } from "@/lib/protocol/limits";
import { devMessages } from "../corpus/dev-rows";
import { withEncoder } from "../with-encoder";
import type { BenchRow } from "./bench-row";

const BURST = 200;
const THREAD_LENGTH = 2000;
const REPEATS = 50;

async function timeEach(detector: Detector, inputs: DetectInput[]): Promise<number[]> {
  const times: number[] = [];
  for (const input of inputs) {
    const start = performance.now();
    await detector.detect(input);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

const quantile = (sorted: number[], share: number) => sorted[Math.floor(share * (sorted.length - 1))] ?? NaN;

/** Times the detector, with the real encoder, on realistic messages and on the largest inputs. */
export function benchDetector(): Promise<BenchRow[]> {
  const everyday = devMessages().map(({ text, history }) => ({ message: text, history }));
  const prose = "Could you tell me how the old mill by the river was built, and why it closed? ";
  const longMessage = { message: prose.repeat(LIMITS.messageChars / prose.length), history: [] };
  const history = Array.from({ length: THREAD_LENGTH }, (_, index) => ({
    role: index % 2 ? ("assistant" as const) : ("user" as const),
    content: prose.repeat(index % 2 ? 20 : 1),
  }));
  const longWord = { message: `I am ${"x".repeat(350)} b c d e nurse. Can I use it?`, history: [] };
  const longThread = { message: "When did he sell it?", history };

  return withEncoder(async (encoder) => {
    const detector = createDetector({ encoder, threshold: 0.4, minQueryLength: 10 });
    const medianOf = async (input: DetectInput) =>
      quantile(await timeEach(detector, Array<DetectInput>(REPEATS).fill(input)), 0.5);
    await timeEach(detector, everyday);
    const times = await timeEach(detector, everyday);

    const start = performance.now();
    await Promise.all(everyday.slice(0, BURST).map((input) => detector.detect(input)));
    const burst = performance.now() - start;
    return [
      { measure: "Deciding whether to ask, median", value: quantile(times, 0.5), unit: "ms" },
      { measure: "Deciding whether to ask, 95th percentile", value: quantile(times, 0.95), unit: "ms" },
      { measure: `Deciding on ${BURST} messages at once, in all`, value: burst, unit: "ms" },
      {
        measure: "Deciding on the longest message allowed, median",
        value: await medianOf(longMessage),
        unit: "ms",
      },
      { measure: "Deciding on one very long word, median", value: await medianOf(longWord), unit: "ms" },
      {
        measure: `Deciding after ${THREAD_LENGTH} messages, median`,
        value: await medianOf(longThread),
        unit: "ms",
      },
    ];
  });
}
