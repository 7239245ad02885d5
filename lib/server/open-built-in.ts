import type { ChatModel } from "@/lib/models/chat-model";
import type { EmbeddedModel } from "@/lib/models/embedded/create-embedded-model";
import { defaultSource } from "@/lib/models/embedded/default-source";
import { modelSource } from "@/lib/models/embedded/model-source";
import type { ModelState } from "@/lib/protocol/model-status";
import type { Logger } from "@/lib/runtime/logger";
import { openEmbedded } from "./open-model";
import type { Settings } from "./settings";

const PAUSED: ModelState = {
  state: "failed",
  message: "The built-in model is not downloaded. Send a message to download it, or choose another in Settings.",
};

/**
 * The connection that runs a model on this computer. There is one at a time, since two seldom fit in memory, and any
 * name means that one. `info`, `listModels` and `limits` cost nothing. Any other call starts to download or load it.
 */
export interface BuiltIn extends ChatModel {
  source(): string;
  /** How it stands, without starting it. */
  peek(): { status: ModelState | undefined; facts: ReturnType<EmbeddedModel["facts"]> };
  /** Cancels any download and frees the memory, for when a server takes over. The next call starts it again. */
  rest(): Promise<void>;
  /** The same, but only a request for an answer starts it again. */
  pause(): Promise<void>;
}

export function openBuiltIn(settings: Settings, logger: Logger, chosen: () => string | null): BuiltIn {
  const byDefault = defaultSource(settings.MODEL_DIR);
  const source = () => settings.EMBEDDED_MODEL ?? chosen() ?? byDefault;
  const name = () => modelSource(source()).name;
  let running: { source: string; model: EmbeddedModel } | undefined;
  let paused: string | undefined;
  let isClosed = false;
  const isPaused = () => paused === source();
  const current = () => (running?.source === source() ? running.model : undefined);

  async function rest() {
    const stopping = running;
    paused = undefined;
    // A closed model stays in place, to refuse whatever is still sent to it.
    if (!isClosed) running = undefined;
    await stopping?.model.close();
  }

  function started(): EmbeddedModel {
    if (!current()) void rest();
    return (running ??= { source: source(), model: openEmbedded(settings, source(), logger) }).model;
  }

  return {
    source,
    peek: () => ({ status: isPaused() ? PAUSED : current()?.state(), facts: current()?.facts() }),
    info: () => ({ kind: "embedded", name: name(), destination: null }),
    listModels: () => Promise.resolve([name()]),
    limits: () => Promise.resolve({ context_tokens: current()?.facts()?.contextTokens ?? null, off: [] }),
    state: () => (isPaused() ? PAUSED : started().state()),
    stream: (request) => started().stream(request),
    generateObject: (request) => (isPaused() ? Promise.resolve(null) : started().generateObject(request)),
    relay: (body, signal) => started().relay(body, signal),
    relayStream: (body, signal) => started().relayStream(body, signal),
    rest,
    pause() {
      const stopped = rest();
      paused = source();
      return stopped;
    },
    close() {
      isClosed = true;
      return rest();
    },
  };
}
