import { startBenchApp } from "./bench-app";
import type { BenchRow } from "./bench-row";
import { enterToCard } from "./enter-to-card";
import { elapsed, median, quantile, repeat } from "./measure";

const AMBIGUOUS = ["42", "Mercury", "When did he die?", "What is the minimum wage?", "fix this code"];

/** A question and its explanation, over HTTP, each stored before it is sent. Then a card in a browser. */
export async function benchTurns(): Promise<BenchRow[]> {
  const app = await startBenchApp();
  try {
    const rounds = await repeat(200, async (round) => {
      let conversation_id = "";
      const question = await elapsed(
        async () => ({ conversation_id } = await app.turn({ message: AMBIGUOUS[round % AMBIGUOUS.length] })),
      );
      const explanation = await elapsed(async () => {
        const { reply_intent } = await app.turn({ conversation_id, message: "what do you mean?" });
        if (reply_intent !== "META") throw new Error("No question was open, so this timed something else.");
      });
      return { question, explanation };
    });
    const overHttp = (["question", "explanation"] as const).flatMap((kind) => {
      const times = rounds.map((round) => round[kind]);
      return [
        { measure: `One ${kind}, median`, value: median(times), unit: "ms", atMost: 50 },
        { measure: `One ${kind}, 95th percentile`, value: quantile(times, 0.95), unit: "ms", atMost: 50 },
      ];
    });
    return [...overHttp, ...(await enterToCard(app.url))];
  } finally {
    await app.close();
  }
}
