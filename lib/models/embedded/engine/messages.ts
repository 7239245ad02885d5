import type { ModelMessage, ToolSpec } from "../../chat-model";
import type { JsonSchema } from "../../collect-object";

export interface Job {
  messages: ModelMessage[];
  /** Short side work has a context of its own, so that it does not push out the conversation that has been read. */
  side?: boolean;
  /** The prompt is never shortened. One that does not fit is refused, and `maxTokens` gives way to one that does. */
  whole?: boolean;
  think?: boolean;
  /** Passed over by a model whose template has no place for them. */
  tools?: ToolSpec[] | undefined;
  /** The answer must be a call of one of `tools`. */
  mustCall?: boolean;
  jsonSchema?: JsonSchema | undefined;
  maxTokens?: number | undefined;
  temperature?: number | undefined;
  topP?: number | undefined;
  seed?: number | undefined;
  stop?: string[] | undefined;
  frequencyPenalty?: number | undefined;
  presencePenalty?: number | undefined;
}

export interface Usage {
  promptTokens: number;
  /** Those of the prompt that did not need reading again. */
  cachedTokens: number;
  outputTokens: number;
}

export type JobEvent =
  | { type: "notice" | "text"; text: string }
  | { type: "tool_call"; name: string; arguments: string }
  | { type: "done"; reason: "stop" | "length" | "tool_calls"; usage: Usage };

export interface EngineFacts {
  contextTokens: number;
  /** Such as `metal`, `cuda` or `vulkan`. Null on the processor alone. */
  gpu: string | null;
  callsTools: boolean;
}

/** `working` only shows that the process is not stuck. */
export type JobReport = JobEvent | { type: "working" } | { type: "failed"; cause: string; isRequestsFault?: boolean };

export type ToEngine = { type: "run"; id: number; job: Job } | { type: "cancel"; id: number };

export type FromEngine =
  | { type: "loaded"; facts: EngineFacts }
  | { type: "load_failed"; cause: string }
  | { type: "report"; id: number; report: JobReport };
