import { replaceMarkers } from "./replace-markers";
import { canvasSchema, fileSchema, fitting, partSchema, thoughtSchema, type ChatGptMessage } from "./schema";

const IMAGE = "[An image was here. It was not imported.]";
/** Custom instructions, memories and "Thought for 5 seconds". */
const UNSHOWN_TYPES = new Set(["user_editable_context", "model_editable_context", "reasoning_recap"]);

/** What a node adds to the conversation as the person saw it. */
export interface Said {
  role: "user" | "assistant" | "thought";
  text: string;
}

const paragraphs = (texts: (string | undefined)[]) => texts.filter((text) => text?.trim()).join("\n\n");

function fenced(code: string, language = ""): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${/^\w+$/.test(language) && language !== "unknown" ? language : ""}\n${code}\n${fence}`;
}

/** A spoken turn has its transcript as a part with `text`. */
const partsOf = ({ content }: ChatGptMessage) =>
  fitting(partSchema, content?.parts).map((part) =>
    typeof part === "string" ? part : part.content_type === "image_asset_pointer" ? IMAGE : part.text,
  );

const textOf = (message: ChatGptMessage) => paragraphs([...partsOf(message), message.content?.text]);

/** A canvas is written by a call to a tool, but the person saw it as part of the answer. */
function canvasOf(message: ChatGptMessage): string {
  try {
    const { type = "", content } = canvasSchema.parse(JSON.parse(textOf(message)));
    return type.startsWith("code/") ? fenced(content, type.slice("code/".length)) : content;
  } catch {
    return "";
  }
}

function userText(message: ChatGptMessage): string {
  const files = fitting(fileSchema, message.metadata?.attachments).filter(
    (file) => !file.mime_type?.startsWith("image/"),
  );
  return paragraphs([...files.map(({ name }) => `[${name} was attached here. It was not imported.]`), textOf(message)]);
}

function fromAssistant(message: ChatGptMessage): Said {
  const { content, recipient = "all", channel, metadata } = message;
  if (recipient !== "all")
    return { role: "assistant", text: recipient === "canmore.create_textdoc" ? canvasOf(message) : "" };
  if (content?.thoughts || channel === "analysis") {
    const thoughts = fitting(thoughtSchema, content?.thoughts).flatMap((thought) => [thought.summary, thought.content]);
    return { role: "thought", text: paragraphs([...thoughts, textOf(message)]) };
  }
  const text = textOf(message);
  const isCode = content?.content_type === "code" && text;
  return {
    role: "assistant",
    text: isCode ? fenced(text, content.language) : replaceMarkers(text, metadata?.content_references),
  };
}

function read(message: ChatGptMessage): Said | undefined {
  const { author, content, metadata } = message;
  if (metadata?.is_visually_hidden_from_conversation || UNSHOWN_TYPES.has(content?.content_type ?? ""))
    return undefined;
  if (author.role === "user") return { role: "user", text: userText(message) };
  if (author.role === "assistant") return fromAssistant(message);
  // Of what tools send, only a picture that one drew is an answer.
  const drew = author.role === "tool" && partsOf(message).every((part) => part === IMAGE);
  return drew ? { role: "assistant", text: paragraphs(partsOf(message)) } : undefined;
}

/** Undefined for what ChatGPT does not show: system prompts, calls to tools, their results, and empty nodes. */
export function readMessage(message: ChatGptMessage): Said | undefined {
  const said = read(message);
  return said?.text.trim() ? said : undefined;
}
