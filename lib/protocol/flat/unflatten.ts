import type { Message } from "../message";
import type { Part, PartOf, SidePart } from "../part";
import type { Flat, Metadata } from "./flat";

type Said = Flat & Pick<Message, "role">;

/** The flat form does not say who wrote the text. A message with no mode or task may be another app's answer. */
function formatOf({ role, metadata: { model, mode, task, clarification } }: Said): PartOf<"text">["format"] {
  const isAskbacks = clarification !== undefined || (mode !== undefined && task === undefined);
  return role === "assistant" && (model !== undefined || !isAskbacks) ? "markdown" : "plain";
}

/** The text, with each tool call at the place where the model made it. */
function body(message: Said): Part[] {
  const { content, metadata } = message;
  const parts: Part[] = [];
  let [from, format] = [0, formatOf(message)];
  function textUpTo(to: number) {
    const text = to > from ? content.slice(from, to) : "";
    if (text) parts.push({ type: "text", text, format });
    from += text.length;
  }
  for (const { at, ...call } of metadata.tool_calls ?? []) {
    textUpTo(at);
    parts.push(call);
    // What follows is the call's card, which may be in a server's words.
    if (call.status === "waiting") format = "plain";
  }
  if (metadata.civic) parts.push({ type: "civic_result", civic: metadata.civic, text: content.slice(from) });
  else textUpTo(content.length);
  return parts;
}

const anyOf = (...fields: unknown[]) => fields.some((field) => field !== undefined);

function sideParts(metadata: Metadata): SidePart[] {
  const { assumptions, assumed_kind: kind, offer, action, remember, error, reply, reply_intent: intent } = metadata;
  const { paused, invites_words_on: request, task, resumes, model: name, feedback: rating, needless } = metadata;
  const parts: (SidePart | false | undefined)[] = [
    anyOf(assumptions, kind) && { type: "assumed", assumptions: assumptions ?? [], kind },
    offer && { type: "offer", ...offer },
    action && { type: "action", action },
    remember && { type: "remember", ...remember },
    error && { type: "error", ...error },
    reply && { type: "reply", ...reply },
    anyOf(intent, paused) && { type: "reaction", intent, paused },
    request !== undefined && { type: "invitation", request },
    task && { type: "task", task },
    resumes && { type: "paused_task", ...resumes },
    name !== undefined && { type: "model", name },
    anyOf(rating, needless) && { type: "feedback", rating, needless },
  ];
  return parts.filter((part) => !!part);
}

/** The parts of a message that is known only in its flat form: one in an export, or in an older database. */
export function unflatten(message: Said): Pick<Message, "request_id" | "mode" | "parts"> {
  const { request_id = null, mode = null, reasoning, clarification } = message.metadata;
  const { attachments = [], sources = [], notices = [] } = message.metadata;
  const files = attachments.map((file): Part => ({ type: "file", file }));
  const parts: Part[] = [
    ...(reasoning ? [{ type: "reasoning", text: reasoning } as const] : []),
    ...(message.role === "user" ? [...files, ...body(message)] : [...body(message), ...files]),
    ...(clarification ? [{ type: "question", clarification } as const] : []),
    ...sources,
    ...notices.map((text): Part => ({ type: "notice", text })),
    ...sideParts(message.metadata),
  ];
  return { request_id, mode, parts };
}
