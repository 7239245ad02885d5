import { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";
import { ASK_USER } from "@/lib/protocol/tool-names";
import type { ChatModel, ModelEvent, ModelRequest, OpenAiJson } from "../chat-model";
import { collectObject } from "../collect-object";
import { promptBudget } from "../fit-messages";
import { unlessAborted } from "../unless-aborted";
import { withoutImages } from "../without-images";
import { chooseTool, pickTool } from "./choose-tool";
import type { EngineFacts, Job, JobEvent } from "./engine/messages";
import { FairQueue } from "./fair-queue";
import { modelSource } from "./model-source";
import { relayJob } from "./relay-job";
import { toChunks, toCompletion } from "./relay-replies";
import { superviseEngine, type EngineSettings } from "./supervise-engine";
import { asksToThink, withThinking } from "./with-thinking";

/** OpenAI-style requests do not say whose they are, so together they take one person's turns. */
const RELAY_OWNER = "\0relay";
/** Until the engine has said how large its context is, files are fitted to the smallest that it opens. */
const CONTEXT_WHILE_LOADING = 4096;
const wantsUsage = z.object({ stream_options: z.object({ include_usage: z.literal(true) }) });

interface EmbeddedSettings extends EngineSettings {
  /** A Hugging Face name or a local GGUF file. */
  source: string;
}

export interface EmbeddedModel extends ChatModel {
  /** Known once it has loaded. */
  facts(): EngineFacts | undefined;
}

/** A model that runs on this computer. It starts to download or load at once, and reports any failure in its state. */
export function createEmbeddedModel(settings: EmbeddedSettings): EmbeddedModel {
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

  async function* answer(request: ModelRequest, extra: Partial<Job> = {}): AsyncGenerator<ModelEvent, void> {
    const { maxTokens, temperature, owner = "", signal } = request;
    const fitted = await request.fit?.(promptBudget(engine.facts()?.contextTokens ?? CONTEXT_WHILE_LOADING, maxTokens));
    const { messages, notice } = withoutImages(fitted ?? request.messages);
    if (notice) yield { type: "notice", text: notice };
    const think = !extra.jsonSchema && asksToThink(messages);
    let empty = true;
    for await (const event of withThinking(run({ messages, maxTokens, temperature, think, ...extra }, owner, signal))) {
      if (event.type === "tool_call" || ((event.type === "text" || event.type === "reasoning") && event.text.trim()))
        empty = false;
      if (event.type !== "done") yield event;
      else if (empty) throw new AppError("model_failed", "The embedded model gave an empty answer. Try other words.");
      else yield { type: "finish", reason: event.reason };
    }
  }

  function relayed(body: OpenAiJson, signal: AbortSignal) {
    const job = relayJob(body);
    const events = run(job, RELAY_OWNER, signal);
    return job.think ? withThinking(events) : events;
  }

  return {
    info: () => ({ kind: "embedded", name: source.name, destination: null }),
    state: engine.state,
    facts: engine.facts,
    listModels: () => Promise.resolve([source.name]),
    async *stream(request) {
      // A model of this size asks badly, so questions are left to the encoder.
      const tools = request.tools?.filter(({ name }) => name !== ASK_USER) ?? [];
      if (tools.length > 0) yield* whenLoaded(request.signal);
      const runJob = (job: Job) => run(job, request.owner ?? "", request.signal);
      if (engine.facts()?.callsTools) {
        // With tools in its prompt, SmolLM3 refuses whatever none of them can do. So it sees them only when one is needed.
        const needsTools = request.messages.at(-1)?.role === "tool" || (yield* pickTool(request, runJob));
        return yield* answer(request, { tools: needsTools ? tools : [] });
      }
      const call = yield* chooseTool(request, runJob);
      yield* call ? [call, { type: "finish", reason: "tool_calls" } as const] : answer(request);
    },
    async generateObject(request) {
      if (!isReady()) return null;
      return collectObject(request, settings.logger, (jsonSchema, signal) =>
        answer({ ...request, signal }, { jsonSchema, side: true }),
      );
    },
    relay: async (body, signal) => toCompletion(relayed(body, signal), source.name),
    async *relayStream(body, signal) {
      yield* toChunks(relayed(body, signal), source.name, wantsUsage.safeParse(body).success);
    },
    close: () => engine.close(),
  };
}
