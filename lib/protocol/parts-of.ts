import type { Message } from "./message";
import type { Part, PlacedCall, ToolCall } from "./part";

type Said = Pick<Message, "role" | "content" | "status" | "metadata">;

/** Askback's own sentences quote the person, whose words stay text. Only a model writes Markdown. */
function formatOf({ role, metadata: { model, mode, task, clarification } }: Said): "markdown" | "plain" {
  const isAskbacks = clarification !== undefined || (mode !== undefined && task === undefined);
  return role === "assistant" && (model !== undefined || !isAskbacks) ? "markdown" : "plain";
}

/** A call cannot outlive an answer that was stopped or cut off. */
function callPart({ at: _, ...call }: PlacedCall, { status }: Said): ToolCall {
  const isCutShort = status === "stopped" || status === "failed";
  return isCutShort && call.result === undefined ? { ...call, status: "stopped" } : call;
}

/** The text, with each tool call at the place where the model made it. */
function body(message: Said): Part[] {
  const { content, metadata } = message;
  if (metadata.civic && message.status !== "streaming") return [{ type: "civic_result", civic: metadata.civic }];
  const parts: Part[] = [];
  let from = 0;
  let format = formatOf(message);
  function textUpTo(to: number) {
    if (to <= from) return;
    const text = content.slice(from, to);
    if (text.trim()) parts.push({ type: "text", text, format });
    from = to;
  }
  for (const call of metadata.tool_calls ?? []) {
    textUpTo(call.at);
    parts.push(callPart(call, message));
    // What follows is the call's card, which may be in a server's words.
    if (call.status === "waiting") format = "plain";
  }
  textUpTo(content.length);
  return parts;
}

/** A message as its typed parts. It is the one place that tells what a message holds, for any release's messages. */
export function partsOf(message: Said): Part[] {
  const { reasoning, clarification, attachments = [], sources = [], notices = [] } = message.metadata;
  const files = attachments.map((file): Part => ({ type: "file", file }));
  if (message.role === "user") return [...files, ...body(message)];
  return [
    ...(reasoning ? [{ type: "reasoning", text: reasoning } as const] : []),
    ...body(message),
    ...files,
    ...(clarification ? [{ type: "question", clarification } as const] : []),
    ...sources,
    ...notices.map((text): Part => ({ type: "notice", text })),
  ];
}
