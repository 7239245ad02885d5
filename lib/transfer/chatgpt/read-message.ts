import type { Omissions } from "../foreign/left-out";
import { fitting, fromJson } from "../foreign/lenient";
import { fenced, paragraphs } from "../foreign/markdown";
import type { Said } from "../foreign/to-conversation";
import { replaceMarkers } from "./replace-markers";
import * as schema from "./schema";
import { unwrapWriting } from "./unwrap-writing";

type Message = Omit<schema.ChatGptMessage, "author">;

/** Custom instructions and memories. */
const INSTRUCTIONS = new Set(["user_editable_context", "model_editable_context"]);
const CANVAS = /^canmore\.(?:create|update)_textdoc$/;

const partsOf = ({ content }: Message) => fitting(schema.partSchema, content?.parts);
const isImage = (part: ReturnType<typeof partsOf>[number]) =>
  typeof part !== "string" && part.content_type === "image_asset_pointer";

/** A spoken turn has its transcript as a part with `text`. */
function textOf(message: Message, omitted: Omissions): string {
  const parts = partsOf(message).map((part) =>
    typeof part === "string" ? part : isImage(part) ? omitted.image() : (part.text ?? omitted.count("other")),
  );
  return paragraphs([...parts, message.content?.text]);
}

/** A canvas is written by a call to a tool, but the person saw it as part of the answer. */
function canvasOf(json: string, omitted: Omissions): string {
  const { type, content, updates } = fromJson(schema.canvasSchema, json) ?? {};
  if (content) return type?.startsWith("code/") ? fenced(content, type.slice("code/".length)) : content;
  // An update does not say whether its canvas is code.
  const changes = fitting(schema.canvasUpdateSchema, updates).map(({ replacement }) => fenced(replacement));
  return paragraphs(changes) || omitted.count("tool_calls");
}

function userText(message: Message, omitted: Omissions): string {
  const files = fitting(schema.fileSchema, message.metadata?.attachments).filter(
    (file) => !file.mime_type?.startsWith("image/"),
  );
  return paragraphs([...files.map(({ name }) => omitted.file(name)), textOf(message, omitted)]);
}

function answerText(message: Message, omitted: Omissions): string {
  const { content, metadata } = message;
  const text = textOf(message, omitted);
  if (content?.content_type === "code" && text) return fenced(text, content.language);
  return unwrapWriting(replaceMarkers(text, metadata?.content_references, metadata?.citations));
}

/** A Deep Research report is a whole message, kept as JSON in the state of the widget that showed it. */
function reportOf({ metadata }: Message): Message | undefined {
  const state = metadata?.chatgpt_sdk?.widget_state;
  if (!state) return undefined;
  const { researchSchema } = schema;
  return (typeof state === "string" ? fromJson(researchSchema, state) : researchSchema.safeParse(state).data)
    ?.report_message;
}

function fromAssistant(message: Message, omitted: Omissions): Said {
  const { content, recipient, channel, metadata, status } = message;
  const isStopped = status === "in_progress" || metadata?.finish_details?.type === "interrupted";
  const answer = (text: string): Said => ({ role: "assistant", text, isStopped, model: metadata?.model_slug });
  if (recipient && recipient !== "all")
    return answer(CANVAS.test(recipient) ? canvasOf(textOf(message, omitted), omitted) : omitted.count("tool_calls"));
  if (!content?.thoughts && channel !== "analysis") return answer(answerText(message, omitted));
  const thoughts = fitting(schema.thoughtSchema, content?.thoughts).flatMap((each) => [each.summary, each.content]);
  return { role: "thought", text: paragraphs([...thoughts, textOf(message, omitted)]) };
}

/** Undefined, or no text, for what ChatGPT does not show: system prompts, calls to tools, and their results. */
export function readMessage(message: schema.ChatGptMessage, omitted: Omissions): Said | undefined {
  const { author, content, metadata } = message;
  const report = reportOf(message);
  if (report) return { role: "assistant", text: answerText(report, omitted) };

  const type = content?.content_type ?? "";
  if (INSTRUCTIONS.has(type) || (author.role === "system" && partsOf(message).some(Boolean)))
    return void omitted.count("instructions");
  // The recap is the line "Thought for 5 seconds".
  if (metadata?.is_visually_hidden_from_conversation || type === "reasoning_recap") return undefined;
  if (author.role === "user") return { role: "user", text: userText(message, omitted) };
  if (author.role === "assistant") return fromAssistant(message, omitted);
  // Of what tools send, only a picture that one drew is an answer.
  const parts = partsOf(message);
  const drew = author.role === "tool" && parts.every(isImage);
  return drew ? { role: "assistant", text: paragraphs(parts.map(omitted.image)) } : undefined;
}
