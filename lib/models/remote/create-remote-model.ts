import { LRUCache } from "lru-cache";
import { AppError } from "@/lib/protocol/app-error";
import type { ServerCheck } from "@/lib/protocol/model-settings";
import type { ModelLimits } from "@/lib/protocol/model-status";
import type { Logger } from "@/lib/runtime/logger";
import type { ChatModel, ModelEvent, ModelRequest, OpenAiJson } from "../chat-model";
import { collectObject, type JsonSchema } from "../collect-object";
import { unlessAborted } from "../unless-aborted";
import { checkModel } from "./check-model";
import { contextFinder } from "./context-finder";
import { explainFault, quote } from "./explain-fault";
import { Lessons } from "./lessons";
import { fetchCatalog, type CatalogEntry } from "./model-catalog";
import { openClient, type Send } from "./open-client";
import { readChunks } from "./read-chunks";
import { asCompletion, readJson } from "./read-json";
import { Retries } from "./retries";
import { serverAddress, type ServerAddress } from "./server-address";
import { ServerFault } from "./server-fault";
import { streamAnswer } from "./stream-answer";
import { Watchdog } from "./watchdog";

const TIMEOUTS = { firstTokenMs: 180_000, idleMs: 60_000, listMs: 10_000, retryDelayMs: 400 };
/** A reasoning model's thinking counts against the limit, and would use up one that is sized for a small object. */
const THINKING_TOKENS = 1024;
/** Names come from callers, so what is learned about them needs a bound. */
const MAX_REMEMBERED = 2000;
/** A prompt this short fits any context in use, so its first token need not wait for a look-up. */
const SHORT_PROMPT_CHARS = 1500;

const isShort = ({ messages }: ModelRequest) =>
  messages.reduce((sum, { content }) => sum + content.length, 0) < SHORT_PROMPT_CHARS;

interface RemoteSettings {
  baseUrl?: string | undefined;
  apiKey?: string | undefined;
  model?: string | undefined;
  fromEnvironment?: boolean | undefined;
  logger: Logger;
  timeouts?: Partial<typeof TIMEOUTS>;
}

export interface RemoteModel extends ChatModel {
  /** Asks for one token, and throws what is wrong. */
  check(): Promise<ServerCheck>;
}

function chooseModelError({ host, fromEnvironment }: ServerAddress, names: string[]): AppError {
  const some = names.slice(0, 5).join(", ") + (names.length > 5 ? ", …" : "");
  const problem =
    names.length > 0 ? `has ${names.length} models (${some}). Choose one` : "lists no models. Load one, or name it";
  const where = fromEnvironment ? "in Settings, or set OPENAI_MODEL" : "in Settings";
  return new AppError("model_not_ready", `The model server at ${host} ${problem} ${where}.`);
}

/** A model on any OpenAI-compatible server. It sends nothing until it is first used. */
export function createRemoteModel(settings: RemoteSettings): RemoteModel {
  const { logger } = settings;
  const address = serverAddress(settings.baseUrl, settings.apiKey, settings.fromEnvironment);
  const timeouts = { ...TIMEOUTS, ...settings.timeouts };
  const client = openClient(address);
  const send: Send = async (...call) => (await client)(...call);
  const learned = new LRUCache<string, Lessons>({ max: MAX_REMEMBERED, memoMethod: () => new Lessons() });
  let onlyModel: string | undefined;
  let listing: Promise<CatalogEntry[]> | undefined;

  async function fetchModels() {
    const models = await fetchCatalog(send, timeouts.listMs);
    onlyModel = models.length === 1 ? models[0]?.id : undefined;
    return models;
  }
  const catalog = () => (listing ??= fetchModels().finally(() => (listing = undefined)));
  const list = async () => (await catalog()).map(({ id }) => id);
  const contextOf = contextFinder({ address, send, catalog, loadMs: timeouts.firstTokenMs });

  async function limits(asked?: string): Promise<ModelLimits> {
    const model = await pickModel(asked, undefined).catch(() => undefined);
    if (!model) return { context_tokens: null, off: [] };
    const lessons = learned.memo(model);
    const sizes = [await contextOf(model, false), lessons.context].filter((size) => size !== undefined);
    // A limit on the answer is still sent, under its other name.
    const refused = lessons.refused().filter(({ feature }) => feature !== "max_tokens");
    return {
      context_tokens: sizes.length > 0 ? Math.min(...sizes) : null,
      off: refused.map(({ until, ...each }) => ({ ...each, retry_at: new Date(until).toISOString() })),
    };
  }

  async function pickModel(asked: unknown, signal: AbortSignal | undefined): Promise<string> {
    const known = (typeof asked === "string" && asked) || settings.model || onlyModel;
    if (known) return known;
    const names = await unlessAborted(list(), signal);
    if (onlyModel) return onlyModel;
    throw chooseModelError(address, names);
  }

  function explain(error: unknown, relayed = false): unknown {
    if (!(error instanceof ServerFault)) return error;
    // The server's one model may have been swapped for another.
    if (error.reply.status === 404) onlyModel = undefined;
    logger.warn({ host: address.host, fault: error.kind, status: error.reply.status }, "A call to the model failed.");
    return explainFault(error, address, relayed);
  }

  async function* answer(request: ModelRequest & { jsonSchema?: JsonSchema }): AsyncGenerator<ModelEvent> {
    const { signal } = request;
    try {
      const model = await pickModel(request.model, signal);
      const open = (body: OpenAiJson) => readChunks(send, body, timeouts, signal);
      const retries = new Retries(timeouts.retryDelayMs, signal);
      const context = isShort(request) ? undefined : await unlessAborted(contextOf(model, true), signal);
      const known = { context, lessons: learned.memo(model), quote: (fault: ServerFault) => quote(fault, address) };
      yield* streamAnswer({ ...request, model }, { open, retries, ...known });
    } catch (error) {
      throw explain(error);
    }
  }

  async function complete(body: OpenAiJson, signal?: AbortSignal) {
    const watchdog = new Watchdog(timeouts.firstTokenMs + timeouts.idleMs, signal);
    try {
      return asCompletion(await readJson(await send("/chat/completions", body, watchdog.signal), watchdog.signal));
    } finally {
      watchdog.release();
    }
  }

  return {
    info: (model) => ({
      kind: "remote",
      name: model || settings.model || onlyModel || null,
      destination: address.host,
    }),
    state: () => ({ state: "ready" }),
    limits,
    listModels: () =>
      list().catch((error: unknown) => {
        // A server need not have a list at all.
        if (settings.model && error instanceof ServerFault && error.reply.status === 404) return [settings.model];
        throw explain(error);
      }),
    async check() {
      try {
        // Some servers have no list. That is no fault if the model is named.
        const models = await list().catch((error: unknown) => {
          if (settings.model) return [];
          throw error;
        });
        if (!settings.model && models.length === 0) throw chooseModelError(address, models);
        const model = await checkModel(settings.model ? [settings.model] : models, complete);
        return { models, model, context_tokens: (await contextOf(model, false)) ?? null };
      } catch (error) {
        throw explain(error);
      }
    },
    stream: answer,
    generateObject(request) {
      const maxTokens = request.maxTokens && request.maxTokens + THINKING_TOKENS;
      return collectObject(request, logger, (jsonSchema, signal) =>
        answer({ ...request, maxTokens, jsonSchema, signal }),
      );
    },

    async relay({ stream_options, ...body }, signal) {
      try {
        const model = await pickModel(body.model, signal);
        for (const retries = new Retries(timeouts.retryDelayMs, signal); ;) {
          try {
            return await complete({ ...body, model, stream: false }, signal);
          } catch (error) {
            await retries.after(error)();
          }
        }
      } catch (error) {
        throw explain(error, true);
      }
    },

    async *relayStream(body, signal) {
      try {
        const model = await pickModel(body.model, signal);
        let started = false;
        for (const retries = new Retries(timeouts.retryDelayMs, signal); ;) {
          try {
            for await (const chunks of readChunks(send, { ...body, model, stream: true }, timeouts, signal)) {
              started ||= chunks.length > 0;
              for (const { raw } of chunks) yield Array.isArray(raw.choices) ? raw : { ...raw, choices: [] };
            }
            return;
          } catch (error) {
            if (started) throw error;
            await retries.after(error)();
          }
        }
      } catch (error) {
        throw explain(error, true);
      }
    },

    // Answers that are running belong to their callers, who may let them end after another server is chosen.
    close: () => Promise.resolve(),
  };
}
