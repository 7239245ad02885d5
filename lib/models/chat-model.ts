import type { ZodType } from "zod";
import type { ModelInfo, ModelLimits, ModelState, Waiting } from "@/lib/protocol/model-status";

export interface ModelMessage {
  role: "system" | "user" | "assistant" | "tool";
  content: string;
  /** Data URLs. */
  images?: string[];
  /** The calls that an assistant's message made. A `tool` message follows for each, with its `callId`. */
  calls?: { id: string; name: string; arguments: string }[];
  callId?: string;
}

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: Record<string, unknown>;
}

export interface ModelRequest {
  /** The whole conversation. The model fits it to its own context. */
  messages: ModelMessage[];
  /** Gives the conversation for a prompt of this many tokens, if the caller can shorten it better than by cutting. */
  fit?: (tokens: number) => Promise<ModelMessage[]>;
  signal?: AbortSignal;
  /** One of `listModels()`, in place of the default. */
  model?: string;
  maxTokens?: number;
  temperature?: number;
  /** An offer. A model that cannot use tools answers without them. */
  tools?: ToolSpec[];
  /** Who is asking, so that a queue can take turns between people. */
  owner?: string;
}

export type ModelEvent =
  | ({ type: "waiting" } & Waiting)
  /** Something was left out so that the request could be sent. `text` is a sentence for the person. */
  | { type: "notice"; text: string }
  | { type: "text"; text: string }
  | { type: "reasoning"; text: string }
  /** A closing think tag came with no opening one: all the text so far was reasoning. */
  | { type: "text_was_reasoning" }
  /** A page that the server's own search found. `number` is what the text cites it by, if it does. */
  | { type: "source"; url: string; title: string | undefined; number?: number }
  /** Usually a data URL. */
  | { type: "image"; url: string }
  | { type: "tool_call"; id?: string; name: string; arguments: string }
  | { type: "finish"; reason: "stop" | "length" | "tool_calls" };

export interface ObjectRequest<T> extends Omit<ModelRequest, "tools"> {
  schema: ZodType<T>;
  timeoutMs: number;
}

/** A request or a reply in OpenAI's own wire format. */
export type OpenAiJson = Record<string, unknown>;

export interface ChatModel {
  /** These two describe `model`, as a request would name it, or else the default. */
  info(model?: string): ModelInfo;
  state(model?: string): ModelState;
  /** The context that the model really has, and what its server has refused. It may ask the server. */
  limits?(model?: string): Promise<ModelLimits>;
  listModels(): Promise<string[]>;
  /**
   * Streams one answer, waiting for the model if it is not ready. A whole answer ends with `finish`. Anything less
   * throws: the signal's reason when aborted, and otherwise an `AppError`.
   */
  stream(request: ModelRequest): AsyncIterable<ModelEvent>;
  /** Structured output. Null, and never an error, when the model is not ready, fails, is late or returns nonsense. */
  generateObject<T>(request: ObjectRequest<T>): Promise<T | null>;
  /** A chat completion with the caller's own parameters and tools passed through. */
  relay(body: OpenAiJson, signal: AbortSignal): Promise<OpenAiJson>;
  /** The same, as chat completion chunks. */
  relayStream(body: OpenAiJson, signal: AbortSignal): AsyncIterable<OpenAiJson>;
  /** Cancels any download and frees the model. */
  close(): Promise<void>;
}

/** All that the clarifier and the modes may ask of a model. */
export type ObjectModel = Pick<ChatModel, "info" | "generateObject">;
