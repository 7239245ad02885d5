import { z } from "zod";
import type { ChatModel } from "@/lib/models/chat-model";
import { createEmbeddedModel } from "@/lib/models/embedded/create-embedded-model";
import { LARGE_MODEL } from "@/lib/models/embedded/known-models";
import { modelSource } from "@/lib/models/embedded/model-source";
import { prepareModelFile } from "@/lib/models/embedded/prepare-model-file";
import { createRemoteModel } from "@/lib/models/remote/create-remote-model";
import { defaultModelDir } from "@/lib/runtime/default-folders";
import type { BenchRow } from "./bench-row";
import { startLlamaServer } from "./start-llama-server";

const ROUNDS = 5;
const STORY = { role: "user", content: "Write a long story about a lighthouse keeper and the winter storm." } as const;
const logger = { debug() {}, info() {}, warn() {}, error() {} };
const { signal } = new AbortController();
const modelDir = process.env.MODEL_DIR || defaultModelDir;
const hub = { endpoint: process.env.HF_ENDPOINT || "https://huggingface.co", token: process.env.HF_TOKEN };

export const openForBench = (source: string, threads: number) =>
  createEmbeddedModel({ source, modelDir, hub, logger, threads });

const completionSchema = z.object({
  choices: z.tuple([z.object({ message: z.unknown() })]),
  usage: z.object({ prompt_tokens: z.number(), prompt_tokens_details: z.object({ cached_tokens: z.number() }) }),
});

interface EmbeddedBench {
  /** The path of the binary. Without it there is no comparison. */
  llamaServer?: string | undefined;
  /** As `EMBEDDED_MODEL`. */
  source?: string | undefined;
  threads?: number;
}

/** From the first token to the last, so reading the prompt is left out. The story is ASCII: one event is one token. */
async function tokensPerSecond(model: ChatModel): Promise<number> {
  const times: number[] = [];
  for await (const event of model.stream({ messages: [STORY], maxTokens: 64, temperature: 0 })) {
    if (event.type === "text") times.push(performance.now());
  }
  return ((times.length - 1) * 1000) / (Math.max(...times) - Math.min(...times));
}

async function secondTurn(model: ChatModel): Promise<BenchRow[]> {
  const turn = async (messages: unknown[]) =>
    completionSchema.parse(await model.relay({ messages, max_tokens: 32, temperature: 0 }, signal));
  const first = await turn([STORY]);
  const { usage } = await turn([STORY, first.choices[0].message, { role: "user", content: "Go on." }]);
  const cached = usage.prompt_tokens_details.cached_tokens;
  const readAgain = Math.max(0, first.usage.prompt_tokens - cached);
  return [
    { measure: "Embedded model: prompt of a second turn", value: usage.prompt_tokens, unit: "tokens" },
    { measure: "Embedded model: read on a second turn", value: usage.prompt_tokens - cached, unit: "tokens" },
    { measure: "Embedded model: first prompt read again", value: readAgain, unit: "tokens", atMost: 0 },
  ];
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

export async function benchEmbedded({
  llamaServer,
  source = LARGE_MODEL.source,
  threads = 2,
}: EmbeddedBench = {}): Promise<BenchRow[]> {
  const file = await prepareModelFile(modelSource(source), { modelDir, hub, signal, report() {} });
  const server = llamaServer ? await startLlamaServer({ binary: llamaServer, file, threads }) : undefined;
  const model = openForBench(file, threads);
  try {
    const peer = server && createRemoteModel({ baseUrl: server.url, apiKey: server.apiKey, logger });
    const ours: number[] = [];
    const theirs: number[] = [];
    // They take turns, so that a busy moment slows both.
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await tokensPerSecond(model));
      if (peer) theirs.push(await tokensPerSecond(peer));
    }
    const comparison = [
      { measure: "llama-server: output", value: median(theirs), unit: "tokens/s" },
      { measure: "Embedded model ÷ llama-server", value: median(ours) / median(theirs), unit: "ratio", atLeast: 0.9 },
    ];
    return [
      { measure: "Embedded model: output", value: median(ours), unit: "tokens/s" },
      ...(peer ? comparison : []),
      ...(await secondTurn(model)),
    ];
  } finally {
    await Promise.all([model.close(), server?.close()]);
  }
}
