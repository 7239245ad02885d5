import type { Message } from "../message";
import type { Part } from "../part";
import { textIn } from "../read-parts";
import type { Flat, Metadata } from "./flat";

const untagged = <Tagged extends Part>({ type: _, ...fields }: Tagged) => fields;

/** What one part adds to the fields so far. `at` is the length of the text before it. */
function fieldsOf(part: Part, so: Metadata, at: number): Metadata {
  switch (part.type) {
    case "text":
      return {};
    case "reasoning":
      return { reasoning: part.text };
    case "question":
      return { clarification: part.clarification };
    case "tool_call":
      return { tool_calls: pushed(so.tool_calls, { ...part, at }) };
    case "source":
      return { sources: pushed(so.sources, part) };
    case "file":
      return { attachments: pushed(so.attachments, part.file) };
    case "civic_result":
      return { civic: part.civic };
    case "notice":
      return { notices: pushed(so.notices, part.text) };
    case "assumed":
      return { assumptions: part.assumptions, assumed_kind: part.kind };
    case "offer":
      return { offer: untagged(part) };
    case "action":
      return { action: part.action };
    case "remember":
      return { remember: untagged(part) };
    case "error":
      return { error: untagged(part) };
    case "reply":
      return { reply: untagged(part) };
    case "reaction":
      return { reply_intent: part.intent, paused: part.paused };
    case "invitation":
      return { invites_words_on: part.request };
    case "task":
      return { task: part.task };
    case "paused_task":
      return { resumes: untagged(part) };
    case "model":
      return { model: part.name };
    case "feedback":
      return { feedback: part.rating, needless: part.needless };
  }
}

function pushed<Item>(list: Item[] | undefined = [], item: Item): Item[] {
  list.push(item);
  return list;
}

/** The one place where `content` and `metadata` are made. `unflatten` undoes it. */
export function flatten({ request_id, mode, parts }: Pick<Message, "request_id" | "mode" | "parts">): Flat {
  const metadata: Metadata = { request_id: request_id ?? undefined, mode: mode ?? undefined };
  let content = "";
  for (const part of parts) {
    Object.assign(metadata, fieldsOf(part, metadata, content.length));
    content += textIn(part);
  }
  return { content, metadata };
}
