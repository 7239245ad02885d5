import { AppError } from "@/lib/protocol/app-error";
import type { CompletionRequest } from "@/lib/protocol/completion";
import type { ResponseRequest, WholeItem } from "@/lib/protocol/responses";
import { toMessages } from "./to-messages";

const withoutNulls = (fields: object) => Object.fromEntries(Object.entries(fields).filter(([, each]) => each != null));

function responseFormat({ text }: ResponseRequest) {
  if (!text?.format || text.format.type === "text") return undefined;
  const { type, ...json_schema } = text.format;
  return type === "json_schema" ? { type, json_schema } : { type };
}

/** Servers refuse a choice of tool where there are no tools. */
function toolFields({ tools, tool_choice: choice, parallel_tool_calls }: ResponseRequest) {
  if (!tools?.length) return {};
  return {
    tools: tools.map(({ type, ...spec }) => ({ type, function: withoutNulls(spec) })),
    tool_choice: choice && typeof choice === "object" ? { type: "function", function: { name: choice.name } } : choice,
    parallel_tool_calls,
  };
}

/** The same request as a chat completion, which is what model servers have in common. */
export function toCompletionRequest(request: ResponseRequest, items: WholeItem[]): CompletionRequest {
  const { model, instructions, stream, temperature, top_p, user } = request;
  const messages = [...(instructions ? [{ role: "system", content: instructions }] : []), ...toMessages(items)];
  if (messages.length === 0) throw new AppError("invalid_request", "input must have at least one message.");
  const settings = {
    model,
    temperature,
    top_p,
    user,
    max_tokens: request.max_output_tokens,
    reasoning_effort: request.reasoning?.effort,
    verbosity: request.text?.verbosity,
    response_format: responseFormat(request),
    ...toolFields(request),
    ...(stream && { stream, stream_options: { include_usage: true } }),
  };
  return { ...withoutNulls(settings), messages };
}
