import { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";
import type { ChatModel, ModelEvent, ModelRequest } from "../chat-model";
import { collectObject } from "../collect-object";
import { ThinkSplitter } from "../think-splitter";
import { unlessAborted } from "../unless-aborted";
import { withoutImages } from "../without-images";
import { withoutTools } from "../without-tools";
import { chooseTool } from "./choose-tool";
import type { Job, JobEvent } from "./engine/messages";
import { FairQueue } from "./fair-queue";
import { modelSource } from "./model-source";
import { relayJob } from "./relay-job";
import { toChunks, toCompletion } from "./relay-replies";
import { superviseEngine, type EngineSettings } from "./supervise-engine";

/** OpenAI-style requests do not say whose they are, so together they take one person's turns. */
const RELAY_OWNER = "\0relay";
const wantsUsage = z.object({ stream_options: z.object({ include_usage: z.literal(true) }) });

interface EmbeddedSettings extends EngineSettings {
  /** A Hugging Face name or a local GGUF file. Left out: the default model. */
  source?: string | undefined;
}

/** A model that runs on this computer. It starts to download or load at once, and reports any failure in its state. */
export function createEmbeddedModel(settings: EmbeddedSettings): ChatModel {
  const source = modelSource(settings.source);
  const engine = superviseEngine(source, settings);
  const queue = new FairQueue();
  const isReady = () => engine.state().state === "ready";

  async function* whenLoaded(signal: AbortSignal | undefined) {
    const loading = unlessAborted(engine.ready(), signal);
    // The reader may pause at the event below, while loading fails.
    loading.catch(() => {});
    if (!isReady()) yield { type: "waiting", reason: "model" } satisfies ModelEvent;
    return await loading;
  }

  async function* run(job: Job, owner: string, signal: AbortSignal | undefined): AsyncGenerator<JobEvent | ModelEvent> {
    yield* whenLoaded(signal);
    const ticket = queue.join(owner);
    try {
      for (let told = 0, position; (position = ticket.position()) > 0; told = position) {
        if (position === told) await unlessAborted(ticket.moved(), signal);
        else yield { type: "waiting", reason: "queue", position };
      }
      // The process may have died while others were ahead.
      const running = yield* whenLoaded(signal);
      yield* running.run(job, signal, () => ticket.leave());
    } finally {
      ticket.leave();
    }
  }

  async function* answer(request: ModelRequest, extra: Partial<Job> = {}): AsyncGenerator<ModelEvent> {
    const { maxTokens, temperature, owner = "", signal } = request;
    const { messages, notice } = withoutImages(withoutTools(request.messages));
    if (notice) yield { type: "notice", text: notice };
    const splitter = new ThinkSplitter();
    let empty = true;
    for await (const event of run({ messages, maxTokens, temperature, ...extra }, owner, signal)) {
      if (event.type === "text") {
        empty &&= !event.text.trim();
        yield* splitter.push(event.text);
      } else if (event.type === "done") {
        if (empty) throw new AppError("model_failed", "The embedded model gave an empty answer. Try other words.");
        yield* splitter.end();
        yield { type: "finish", reason: event.reason };
      } else yield event;
    }
  }

  return {
    info: () => ({ kind: "embedded", name: source.name, destination: null }),
    state: engine.state,
    listModels: () => Promise.resolve([source.name]),
    async *stream(request) {
      const call = yield* chooseTool(request, (job) => run(job, request.owner ?? "", request.signal));
      yield* call ? [call, { type: "finish", reason: "tool_calls" } as const] : answer(request);
    },
    async generateObject(request) {
      if (!isReady()) return null;
      return collectObject(request, settings.logger, (jsonSchema, signal) =>
        answer({ ...request, signal }, { jsonSchema, side: true }),
      );
    },
    relay: async (body, signal) => toCompletion(run(relayJob(body), RELAY_OWNER, signal), source.name),
    async *relayStream(body, signal) {
      yield* toChunks(run(relayJob(body), RELAY_OWNER, signal), source.name, wantsUsage.safeParse(body).success);
    },
    close: () => engine.close(),
  };
}
