import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

interface Answer {
  /** A string is streamed word by word. An array gives the exact chunks. */
  text?: string | string[];
  reasoning?: string;
  reasoningField?: "reasoning_content" | "reasoning";
  toolCall?: { name: string; arguments: string | object };
  finishReason?: string;
  /** Between chunks. */
  delayMs?: number;
  /** Sends `holdAfter` chunks (one, unless told), and the rest when this settles. See `createHold`. */
  hold?: Promise<unknown>;
  holdAfter?: number;
}

/** `cut` drops the connection after the text, and `unfinished` ends it cleanly with no finish reason. */
type StreamFault = "hang" | "cut" | "unfinished" | "error_mid_stream" | "nothing" | "no_choices";
type Feature = "tools" | "images" | "json_schema";
type Refusal = 401 | 404 | 429 | 500 | "html" | "context_too_long" | `refuse_${Feature}`;

export type MockReply =
  | string
  | (Answer & { fault?: StreamFault | Refusal; retryAfter?: number | string })
  /** Whole chunks, sent as they are and followed by a finish reason. */
  | { chunks: object[] }
  | { status: number; body: unknown; headers?: Record<string, string> };

const REFUSALS: Partial<Record<StreamFault | Refusal, [status: number, message: string, code?: string]>> = {
  401: [401, "Incorrect API key provided.", "invalid_api_key"],
  404: [404, "The model does not exist.", "model_not_found"],
  429: [429, "Rate limit reached.", "rate_limit_exceeded"],
  500: [500, "The server had an error while processing your request."],
  context_too_long: [400, "The input exceeds the context window of this model.", "context_length_exceeded"],
  refuse_tools: [400, "This model does not support tools."],
  refuse_images: [400, "Invalid content type. image_url is only supported by certain models."],
  refuse_json_schema: [400, "'response_format' of type 'json_schema' is not supported with this model."],
};

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

const words = (text: string | string[] = []) => (typeof text === "string" ? (text.match(/\s*\S+|\s+/g) ?? []) : text);

function toolCallOf({ toolCall }: Answer) {
  if (!toolCall) return undefined;
  const text = typeof toolCall.arguments === "string" ? toolCall.arguments : JSON.stringify(toolCall.arguments);
  return { id: "call_mock", type: "function", function: { name: toolCall.name, arguments: text } };
}

function deltasOf(answer: Answer): object[] {
  const deltas: object[] = [
    ...words(answer.reasoning).map((text) => ({ [answer.reasoningField ?? "reasoning_content"]: text })),
    ...words(answer.text).map((content) => ({ content })),
  ];
  const call = toolCallOf(answer);
  if (!call) return deltas;
  const { name, arguments: text } = call.function;
  const half = Math.floor(text.length / 2);
  return [
    ...deltas,
    { tool_calls: [{ index: 0, ...call, function: { name, arguments: text.slice(0, half) } }] },
    { tool_calls: [{ index: 0, function: { arguments: text.slice(half) } }] },
  ];
}

interface Asked {
  model?: string;
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
  messages: unknown[];
}

export async function sendReply(response: ServerResponse, asked: Asked, scripted: MockReply, drop: () => void) {
  const reply = typeof scripted === "string" ? { text: scripted } : scripted;
  if ("status" in reply) return sendJson(response, reply.status, reply.body, reply.headers);
  if ("chunks" in reply) {
    const chunks = [...reply.chunks, { choices: [{ delta: {}, finish_reason: "stop" }] }];
    response.writeHead(200, { "content-type": "text/event-stream" });
    return void response.end(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(""));
  }
  const { fault } = reply;
  const refusal = fault && REFUSALS[fault];
  if (refusal) {
    const [status, message, code = null] = refusal;
    const retryAfter = reply.retryAfter ?? (status === 429 ? 1 : undefined);
    const headers = retryAfter === undefined ? {} : { "retry-after": String(retryAfter) };
    return sendJson(response, status, { error: { message, type: "mock_error", code } }, headers);
  }
  if (fault === "html") return void response.writeHead(200, { "content-type": "text/html" }).end("<html>Hi</html>");
  if (fault === "hang" && !reply.text) return;

  const deltas = deltasOf(reply);
  const finish_reason = reply.finishReason ?? (reply.toolCall ? "tool_calls" : "stop");
  const [prompt_tokens, completion_tokens] = [asked.messages.length, deltas.length];
  const usage = { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens };
  const envelope = { id: "chatcmpl-mock", created: 1_700_000_000, model: asked.model };
  const failure = { error: { message: "The model crashed.", type: "server_error" } };

  if (!asked.stream) {
    await reply.hold;
    if (reply.delayMs) await sleep(reply.delayMs);
    if (fault === "hang") return;
    if (fault === "cut" || fault === "unfinished") return drop();
    if (fault === "nothing") return void response.writeHead(200, { "content-type": "application/json" }).end();
    if (fault === "error_mid_stream") return sendJson(response, 200, failure);
    const call = toolCallOf(reply);
    const message = {
      role: "assistant",
      content: reply.text === undefined ? null : words(reply.text).join(""),
      [reply.reasoningField ?? "reasoning_content"]: reply.reasoning,
      tool_calls: call && [call],
    };
    const choices = fault === "no_choices" ? [] : [{ index: 0, message, finish_reason }];
    return sendJson(response, 200, { ...envelope, object: "chat.completion", choices, usage });
  }

  response.writeHead(200, { "content-type": "text/event-stream" });
  if (fault === "nothing") return void response.end();
  const write = (data: object) => response.write(`data: ${JSON.stringify(data)}\n\n`);
  const chunk = (fields: object) => write({ ...envelope, object: "chat.completion.chunk", ...fields });
  const choice = (delta: object, finish_reason: string | null = null) =>
    chunk({ choices: [{ index: 0, delta, finish_reason }] });

  if (fault === "no_choices") {
    chunk({ choices: [] });
    chunk({});
    if (deltas.length === 0) return void response.end("data: [DONE]\n\n");
  }
  choice({ role: "assistant", content: "" });
  const holdAt = Math.min(reply.holdAfter ?? 1, deltas.length);
  for (let index = 0; index <= deltas.length; index++) {
    if (reply.hold && index === holdAt) await reply.hold;
    const delta = deltas[index];
    if (delta && index > 0 && reply.delayMs) await sleep(reply.delayMs);
    if (response.destroyed) return;
    if (delta) choice(delta);
  }
  if (fault === "hang") return;
  // The pause lets the client read the text, which a reset connection would throw away.
  if (fault === "cut") return sleep(30).then(drop);
  if (fault === "error_mid_stream") write(failure);
  if (fault === "error_mid_stream" || fault === "unfinished") return void response.end();
  choice({}, finish_reason);
  if (asked.stream_options?.include_usage) chunk({ choices: [], usage });
  response.end("data: [DONE]\n\n");
}
