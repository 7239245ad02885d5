import { z } from "zod";
import type { Send } from "./open-client";
import { readJson } from "./read-json";
import { ServerFault } from "./server-fault";
import { Watchdog } from "./watchdog";

const tokens = z.number().positive().optional().catch(undefined);

/** OpenRouter, vLLM, Groq, Anthropic and Mistral each name the size of the context in their own way. */
const entry = z
  .object({
    id: z.string(),
    context_length: tokens,
    max_model_len: tokens,
    context_window: tokens,
    max_input_tokens: tokens,
    max_context_length: tokens,
  })
  .transform(({ id, ...sizes }) => ({
    id,
    context:
      sizes.max_model_len ??
      sizes.context_length ??
      sizes.context_window ??
      sizes.max_input_tokens ??
      sizes.max_context_length,
  }));
export type CatalogEntry = z.infer<typeof entry>;

// Ollama sends null when it has no models, and Together sends a bare list.
const catalog = z.union([
  z.array(entry),
  z.object({ data: z.array(entry).nullable() }).transform(({ data }) => data ?? []),
]);

export async function fetchCatalog(send: Send, timeoutMs: number) {
  const watchdog = new Watchdog(timeoutMs, undefined);
  try {
    const reply = await readJson(await send("/models", undefined, watchdog.signal), watchdog.signal);
    const models = catalog.safeParse(reply).data;
    if (!models) throw new ServerFault("not_openai");
    return models;
  } finally {
    watchdog.release();
  }
}
