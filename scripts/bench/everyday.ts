import { PERSONA } from "@/lib/chat/prompt/model-messages";
import type { ChatModel } from "@/lib/models/chat-model";
import { KNOWN_MODELS } from "@/lib/models/embedded/known-models";
import type { BenchRow } from "./bench-row";
import { openForBench } from "./embedded";
import { EVERYDAY_PROMPTS } from "./everyday-prompts";

const MAX_TOKENS = 32;

async function answer(model: ChatModel, prompt: string): Promise<string> {
  const messages = [{ role: "system", content: PERSONA } as const, { role: "user", content: prompt } as const];
  let text = "";
  for await (const event of model.stream({ messages, maxTokens: MAX_TOKENS, temperature: 0 })) {
    if (event.type === "text") text += event.text;
  }
  return text.trim();
}

async function measure(model: ChatModel): Promise<BenchRow[]> {
  const { name } = model.info();
  // The first answer waits for the model to load, and reads the system message.
  await answer(model, "Hi");
  const rows: BenchRow[] = [];
  const started = performance.now();
  for (const [group, prompts] of Object.entries(EVERYDAY_PROMPTS)) {
    let right = 0;
    for (const [prompt, pattern] of prompts) {
      const text = await answer(model, prompt);
      const isRight = pattern.test(text);
      if (isRight) right++;
      console.log(`${name} ${isRight ? "right" : "WRONG"}: ${prompt} → ${JSON.stringify(text)}`);
    }
    rows.push({ measure: `${name}: ${group}`, value: right, unit: `of ${prompts.length}` });
  }
  const seconds = (performance.now() - started) / 1000 / Object.values(EVERYDAY_PROMPTS).flat().length;
  return [...rows, { measure: `${name}: an answer`, value: seconds, unit: "s" }];
}

/** Both built-in models on the same prompts, with the product's own system message. */
export async function benchEveryday(): Promise<BenchRow[]> {
  const rows: BenchRow[] = [];
  for (const { source } of KNOWN_MODELS) {
    const model = openForBench(source, Number(process.env.EMBEDDED_THREADS) || 2);
    rows.push(...(await measure(model).finally(() => model.close())));
  }
  return rows;
}
