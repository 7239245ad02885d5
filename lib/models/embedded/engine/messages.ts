import type { ModelMessage } from "../../chat-model";
import type { JsonSchema } from "../../collect-object";

export interface Job {
  messages: ModelMessage[];
  /** Short side work has a context of its own, so that it does not push out the conversation that has been read. */
  side?: boolean;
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
  { type: "notice" | "text"; text: string } | { type: "done"; reason: "stop" | "length"; usage: Usage };

/** `working` only shows that the process is not stuck. */
export type JobReport = JobEvent | { type: "working" } | { type: "failed"; cause: string };

export type ToEngine = { type: "run"; id: number; job: Job } | { type: "cancel"; id: number };

export type FromEngine =
  { type: "loaded" } | { type: "load_failed"; cause: string } | { type: "report"; id: number; report: JobReport };
