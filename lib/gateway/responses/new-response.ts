import type { ModelResponse, ResponseRequest } from "@/lib/protocol/responses";
import { newId } from "./response-ids";

/** A response with nothing in it yet. Typed clients expect every field, so what was not asked for has its default. */
export const newResponse = (request: ResponseRequest, model: string): ModelResponse => ({
  id: newId("resp"),
  object: "response",
  created_at: Math.floor(Date.now() / 1000),
  status: "in_progress",
  model,
  output: [],
  error: null,
  incomplete_details: null,
  usage: null,
  instructions: request.instructions ?? null,
  previous_response_id: request.previous_response_id ?? null,
  store: request.store ?? true,
  tools: request.tools ?? [],
  tool_choice: request.tool_choice ?? "auto",
  parallel_tool_calls: request.parallel_tool_calls ?? true,
  text: { ...request.text, format: request.text?.format ?? { type: "text" } },
  reasoning: request.reasoning ?? null,
  max_output_tokens: request.max_output_tokens ?? null,
  temperature: request.temperature ?? null,
  top_p: request.top_p ?? null,
  metadata: request.metadata ?? {},
});
