import { z } from "zod";
import { LIMITS } from "@/lib/protocol/limits";
import { checked } from "../bad-file";
import { omissions, type Omissions } from "../foreign/left-out";
import { anyList, fitting, flag, text, time } from "../foreign/lenient";
import { paragraphs } from "../foreign/markdown";
import { limitNodes, named, toConversation, type Converted, type Said } from "../foreign/to-conversation";
import { readBlocks } from "./read-blocks";

const conversationSchema = z.object({
  uuid: text,
  name: text,
  model: text,
  created_at: time,
  updated_at: time,
  is_starred: flag,
  current_leaf_message_uuid: text,
  chat_messages: anyList,
});

const messageSchema = z.object({
  uuid: text,
  parent_message_uuid: text,
  sender: z.string(),
  text,
  content: anyList,
  created_at: time,
  stop_reason: text,
  attachments: anyList,
  files: anyList,
});
type Message = z.infer<typeof messageSchema>;

const fileSchema = z.object({ file_name: text, extracted_content: text });
const IMAGE_NAME = /\.(?:png|jpe?g|gif|webp|heic)$/i;

/** The export has the text that Claude read from a document, and only the name of anything else. */
function readFiles(message: Message, omitted: Omissions) {
  const attachments = fitting(fileSchema, message.attachments);
  const names = new Set(attachments.map(({ file_name }) => file_name));
  const others = fitting(fileSchema, message.files).filter(({ file_name }) => !names.has(file_name));
  const files: NonNullable<Said["files"]> = [];
  const lost: string[] = [];
  for (const { file_name, extracted_content: text } of [...attachments, ...others]) {
    const name = file_name?.trim().slice(0, 200) || "Pasted text";
    if (text && text.length <= LIMITS.attachmentChars && Buffer.byteLength(text) <= LIMITS.attachmentBytes)
      files.push({ name: /\.(?:txt|md|csv)$/i.test(name) ? name : `${name}.txt`, text });
    else lost.push(IMAGE_NAME.test(name) ? omitted.image() : omitted.file(file_name));
  }
  return { files, lost };
}

function readMessage(message: Message, model: Said["model"], omitted: Omissions): Said {
  const { files, lost } = readFiles(message, omitted);
  // Where there are blocks, `text` runs them together, with placeholders for some.
  const blocks = message.content?.length ? message.content : [{ text: message.text ?? "" }];
  const { text, reasoning } = readBlocks(blocks, omitted);
  const said = { files, text: paragraphs([...lost, text || (reasoning ? "" : message.text)]) };
  if (message.sender !== "assistant") return { ...said, role: "user" };
  return { ...said, role: "assistant", reasoning, model, isStopped: message.stop_reason === "user_canceled" };
}

/** Older exports name no parents, so each message follows the one before it. */
export function readClaudeConversation(value: unknown, number: number): Converted {
  const source = checked(conversationSchema, value, `Conversation ${number}`);
  const where = named(number, source.name);
  limitNodes(source.chat_messages?.length ?? 0, where);
  const omitted = omissions();
  let previous: string | undefined;
  const nodes = (source.chat_messages ?? []).map((each, index) => {
    const message = checked(messageSchema, each, where);
    const parent = message.parent_message_uuid ?? previous;
    previous = message.uuid ?? String(index);
    return { id: previous, parent, time: message.created_at, said: readMessage(message, source.model, omitted) };
  });
  const head = {
    id: source.uuid,
    title: source.name,
    created: source.created_at,
    updated: source.updated_at,
    isPinned: source.is_starred,
    current: source.current_leaf_message_uuid,
  };
  return toConversation({ app: "claude", ...head, nodes, omitted }, where);
}
