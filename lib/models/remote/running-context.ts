import { z } from "zod";
import type { OpenAiJson } from "../chat-model";

/** Calls one of a server's own routes, beside `/v1`. It gives undefined for any fault. */
export type Ask = (path: string, body?: OpenAiJson) => Promise<unknown>;

/** What Ollama gives a model on a machine with under 24 GB of graphics memory. */
const OLLAMA_DEFAULT = 4096;

const tokens = z.number().positive().optional().catch(undefined);
const ollamaRunning = z.object({ models: z.array(z.object({ name: z.string(), context_length: tokens })).nullable() });
const ollamaModel = z.object({
  parameters: z.string().optional(),
  remote_host: z.string().optional(),
  model_info: z.record(z.string(), z.unknown()).nullish(),
});
const llamaCppProps = z.object({ default_generation_settings: z.object({ n_ctx: tokens }) });
const lmStudioModels = z.object({
  models: z.array(
    z.object({ loaded_instances: z.array(z.object({ id: z.string(), config: z.object({ context_length: tokens }) })) }),
  ),
});

/** Ollama cuts a long prompt without a word, and only a loaded model tells how much it takes. */
async function ollama(ask: Ask, model: string, mayLoad: boolean): Promise<number | undefined> {
  const running = async () => ollamaRunning.safeParse(await ask("/api/ps")).data;
  const contextIn = (list: z.infer<typeof ollamaRunning> | undefined) =>
    list?.models?.find(({ name }) => name === model || name === `${model}:latest`)?.context_length;

  const before = await running();
  if (!before || contextIn(before)) return contextIn(before);
  const shown = ollamaModel.safeParse(await ask("/api/show", { model })).data;
  const longest = Object.entries(shown?.model_info ?? {}).find(([key]) => key.endsWith(".context_length"))?.[1];
  // A cloud model runs elsewhere, with all of its context.
  if (shown?.remote_host) return tokens.parse(longest);
  // A request with no prompt loads the model, which the answer would do next in any case.
  const loaded = mayLoad ? contextIn(await ask("/api/generate", { model }).then(running)) : undefined;
  const asked = /^num_ctx\s+(\d+)/m.exec(shown?.parameters ?? "")?.[1];
  if (loaded || !(asked || mayLoad)) return loaded;
  return Math.min(Number(asked ?? OLLAMA_DEFAULT), tokens.parse(longest) ?? Infinity);
}

async function llamaCpp(ask: Ask, model: string): Promise<number | undefined> {
  const props = await ask(`/props?${new URLSearchParams({ model, autoload: "false" })}`);
  return llamaCppProps.safeParse(props).data?.default_generation_settings.n_ctx;
}

async function lmStudio(ask: Ask, model: string): Promise<number | undefined> {
  const { models = [] } = lmStudioModels.safeParse(await ask("/api/v1/models")).data ?? {};
  return models.flatMap((each) => each.loaded_instances).find(({ id }) => id === model)?.config.context_length;
}

/** The context that a local server gave a model when it loaded it, which is often far less than the model could take. */
export async function runningContext(ask: Ask, model: string, mayLoad: boolean): Promise<number | undefined> {
  const sizes = await Promise.all([ollama(ask, model, mayLoad), llamaCpp(ask, model), lmStudio(ask, model)]);
  return sizes.find((size) => size !== undefined);
}
