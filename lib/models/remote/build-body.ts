import type { ModelMessage, ModelRequest, OpenAiJson } from "../chat-model";
import type { JsonSchema } from "../collect-object";
import { estimateTokens, estimateWarily } from "../estimate-tokens";
import { fitMessages } from "../fit-messages";
import { withoutImages } from "../without-images";
import { withoutTools } from "../without-tools";
import type { Feature } from "./refused-feature";

export interface RemoteRequest extends ModelRequest {
  model: string;
  jsonSchema?: JsonSchema;
  /** The context is of a local model's size. Such a server may cut a prompt in silence, so it is better to send less. */
  isSmall?: boolean;
}

/** Puts `text` before the first message if that has this role, and otherwise in a message of its own. */
function prepend(role: ModelMessage["role"], text: string, messages: ModelMessage[]): ModelMessage[] {
  const [first, ...rest] = messages;
  if (first?.role !== role) return [{ role, content: text }, ...messages];
  return [{ ...first, content: `${text}\n\n${first.content}` }, ...rest];
}

function withoutSystemRole(messages: ModelMessage[]): ModelMessage[] {
  const instructions = messages.filter(({ role }) => role === "system").map(({ content }) => content);
  const turns = messages.filter(({ role }) => role !== "system");
  return instructions.length > 0 ? prepend("user", instructions.join("\n\n"), turns) : turns;
}

function toWire({ role, content, images, calls, callId }: ModelMessage) {
  if (role === "tool") return { role, content, tool_call_id: callId };
  if (calls)
    return { role, content, tool_calls: calls.map(({ id, ...call }) => ({ id, type: "function", function: call })) };
  if (!images?.length) return { role, content };
  const parts = images.map((url) => ({ type: "image_url", image_url: { url } }));
  return { role, content: content ? [{ type: "text", text: content }, ...parts] : parts };
}

/** The request in OpenAI's format, within `budget` tokens and without the features that the server refuses. */
export function buildBody(request: RemoteRequest, budget: number, refused: ReadonlySet<Feature>) {
  const { jsonSchema, tools, maxTokens, temperature } = request;
  const visible = refused.has("images") ? withoutImages(request.messages) : { ...request, notice: undefined };
  const readable = refused.has("tools") ? withoutTools(visible.messages) : visible.messages;
  const fitted = fitMessages(readable, budget, request.isSmall ? estimateWarily : estimateTokens);
  let { messages } = fitted;
  // Said in words too, since some servers ignore `response_format` and others never show it to the model.
  if (jsonSchema) {
    messages = prepend(
      "system",
      `Reply only with JSON that fits this JSON Schema: ${JSON.stringify(jsonSchema)}`,
      messages,
    );
  }
  if (refused.has("system")) messages = withoutSystemRole(messages);

  const body: OpenAiJson = { model: request.model, messages: messages.map(toWire), stream: true };
  const sent = new Set<Feature>();
  const offer = (feature: Feature, fields: OpenAiJson = {}) => {
    if (refused.has(feature)) return;
    Object.assign(body, fields);
    sent.add(feature);
  };
  if (messages.some(({ images }) => images?.length)) offer("images");
  if (messages.some(({ role }) => role === "system")) offer("system");
  if (temperature !== undefined) offer("temperature", { temperature });
  if (messages.some(({ calls }) => calls)) offer("tools");
  if (tools?.length) offer("tools", { tools: tools.map((tool) => ({ type: "function", function: tool })) });
  // Some models think unless told not to, and take tools on this route only when they do not.
  if (sent.has("tools")) offer("reasoning");
  if (sent.has("tools") && refused.has("reasoning")) body.reasoning_effort = "none";
  if (jsonSchema) {
    offer("json_schema", {
      response_format: { type: "json_schema", json_schema: { name: "reply", schema: jsonSchema } },
    });
  }
  if (maxTokens !== undefined) {
    const name = refused.has("max_tokens") ? "max_completion_tokens" : "max_tokens";
    offer(name, { [name]: maxTokens });
  }
  const notices = [visible.notice, fitted.notice].filter((notice) => notice !== undefined);
  return { body, sent, tokens: fitted.tokens, notices };
}
