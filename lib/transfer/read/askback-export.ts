import { z } from "zod";
import { LIMITS } from "@/lib/protocol/limits";
import { badFile, checked, notAnExport, overLimit } from "../bad-file";
import {
  attachmentItem,
  conversationHead,
  factItem,
  FORMAT,
  messageItem,
  noteItem,
  savedPreferencesSchema,
  VERSION,
  workspaceItem,
  type AttachmentItem,
  type ConversationItem,
} from "../format";
import { parentsFirst } from "../parents-first";
import type { Item } from "./split-json";
import type { Spool } from "./spool";

/** zod lists every fault that it finds, which for a long list of them would fill the memory. */
const MAX_MESSAGE_VALUES = 20_000;

const anyList = z.array(z.unknown());
const conversationItem = conversationHead.extend({ messages: anyList });
const outlineSchema = z.object({
  version: z.int().min(1),
  preferences: savedPreferencesSchema.default({}),
  conversations: anyList,
  facts: anyList.optional(),
  workspaces: anyList.optional(),
  notes: anyList.optional(),
  attachments: anyList.optional(),
});

const countValues = (value: unknown): number =>
  typeof value === "object" && value
    ? Object.values(value).reduce<number>((sum, each) => sum + countValues(each), 1)
    : 1;

function readConversation(value: unknown, number: number): ConversationItem {
  const where = `Conversation ${number}`;
  const conversation = checked(conversationItem, value, where);
  const messages = conversation.messages.map((message, index) => {
    const place = `Message ${index + 1} of conversation ${number}`;
    if (countValues(message) > MAX_MESSAGE_VALUES) throw badFile(`${place} is damaged: it has too many parts`);
    return checked(messageItem, message, place);
  });
  const { leaf_id } = conversation;
  if (leaf_id === null ? messages.length > 0 : !messages.some(({ id }) => id === leaf_id))
    throw badFile(`${where} is damaged: “leaf_id” is not one of its messages`);
  return { ...conversation, messages: parentsFirst(messages, where) };
}

function readAttachment(value: unknown, where: string): AttachmentItem {
  const file = checked(attachmentItem, value, where);
  // Node skips what is not base64, so a damaged file shows as one that does not come back the same.
  const data = Buffer.from(file.base64, "base64");
  if (data.toString("base64") !== file.base64) throw badFile(`${where} is damaged: “base64” is not base64`);
  if (data.length > LIMITS.attachmentBytes)
    throw overLimit(`${where} is larger than ${LIMITS.attachmentBytes / 2 ** 20} MB`, "Remove it from the file.");
  return file;
}

/** A list that this version does not know is passed over. */
export async function readAskbackItem({ list, number, value }: Item, spool: Spool): Promise<void> {
  if (list === "conversations") await spool.conversations.add(readConversation(value, number));
  if (list === "attachments") await spool.attachments.add(readAttachment(value, `Attachment ${number}`));
  if (list === "workspaces") await spool.workspaces.add(checked(workspaceItem, value, `Workspace ${number}`));
  if (list === "notes") {
    const note = checked(noteItem, value, `Note ${number}`);
    spool.noteHomes.add(note.workspace_id);
    await spool.notes.add(note);
  }
  if (list === "facts") {
    const fact = checked(factItem, value, `Fact ${number}`);
    spool.facts.set(fact.key, fact);
  }
}

/** `fault` is the first bad item. It is told only now, since in another format or version it would be no fault. */
export function finishAskbackExport(outline: unknown, fault: Error | undefined, name: string, spool: Spool): void {
  const { data } = z.object({ format: z.literal(FORMAT), version: z.unknown().optional() }).safeParse(outline);
  if (!data)
    throw notAnExport(`${name} is JSON, but not an export of Askback, ChatGPT, Claude, Open WebUI or LibreChat`);
  if (typeof data.version === "number" && data.version > VERSION) {
    const cause = `${name} was made by a newer Askback: its format is version ${data.version}, and this one reads up to ${VERSION}`;
    throw badFile(cause, "Upgrade Askback, and import it again.");
  }
  spool.preferences = checked(outlineSchema, outline, name).preferences;
  if (fault) throw fault;
  const lost = [...spool.noteHomes].find((id) => !spool.workspaces.has(id));
  if (lost !== undefined) throw badFile(`${name} is damaged: a note is in the workspace “${lost}”, which is missing`);
}
