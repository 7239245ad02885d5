import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";
import { noModel } from "@/lib/models/no-model";
import { LIMITS } from "@/lib/protocol/limits";
import { devReplies } from "../corpus/dev-rows";
import { withEncoder } from "../with-encoder";
import { asQuestion } from "../eval/replies";
import type { BenchRow } from "./bench-row";

const HOSTILE = ["a", " ", "?", "not the first one, ", "yes but ", "1.", "'", "\n", "(a", "ﷺ"];

/** Times the reading of everyday replies with the encoder on, and of the longest replies allowed. */
export function benchReplies(): Promise<BenchRow[]> {
  return withEncoder(async (encoder) => {
    const reader = createReplyReader({ encoder, model: noModel });
    async function timesOf(rows: ReturnType<typeof devReplies>): Promise<number[]> {
      const times: number[] = [];
      for (const row of rows) {
        const start = performance.now();
        await reader.read({ question: asQuestion(row), request: row.request, text: row.reply, useLlm: false });
        times.push(performance.now() - start);
      }
      return times.sort((a, b) => a - b);
    }

    const rows = devReplies();
    await timesOf(rows.slice(0, 50));
    const times = await timesOf(rows);
    const oneForEachQuestion = [...new Map(rows.map((row) => [row.type, row])).values()];
    const hostile = await timesOf(
      oneForEachQuestion.flatMap((row) =>
        HOSTILE.map((piece) => ({ ...row, reply: piece.repeat(LIMITS.messageChars / piece.length) })),
      ),
    );
    const at = (share: number) => times[Math.floor(times.length * share)] ?? NaN;
    return [
      { measure: "Reading a reply, median", value: at(0.5), unit: "ms" },
      { measure: "Reading a reply, 99th percentile", value: at(0.99), unit: "ms" },
      { measure: "Reading 100,000 hostile characters, worst", value: hostile.at(-1) ?? NaN, unit: "ms" },
    ];
  });
}
