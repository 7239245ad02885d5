import { fileName } from "@/lib/files/file-name";
import { imageType, mediaType } from "@/lib/files/file-type";
import type { Attachment } from "@/lib/protocol/attachment";
import { unflatten } from "@/lib/protocol/flat/unflatten";
import { textOf } from "@/lib/protocol/read-parts";
import { without } from "@/lib/protocol/write-parts";
import { partsColumn } from "@/lib/store/rows";
import { addUp } from "../foreign/left-out";
import type { CheckedConversation, MessageItem } from "../format";
import { attachmentKey } from "../read/spool";
import type { Step } from "./batches";
import { relink } from "./relink";
import type { Writing } from "./writing";

/** The fields are spelled out, since spreading one object into another is slow enough to show in an import. */
function toStored(item: MessageItem, conversation_id: string, position: number, depth: number) {
  const { id, parent_id, role, created_at } = item;
  const { request_id, mode, parts: all } = unflatten(item);
  // No server is writing an imported answer, and a question is open only once its message is whole.
  const [status, parts] =
    item.status === "streaming" ? ["stopped" as const, without(all, "question")] : [item.status, all];
  const row = {
    id,
    conversation_id,
    parent_id,
    position,
    depth,
    role,
    status,
    request_id,
    mode,
    created_at,
    parts: partsColumn(parts),
  };
  return { row, text: textOf({ parts }) };
}

/** A conversation can take many batches, and shows only once the last is stored. */
export async function writeConversation(item: CheckedConversation, writing: Writing): Promise<void> {
  const { spool, ids, batch, added } = writing;
  const identity = ids.identity("conversations", item.id);
  const { id } = identity;
  if (await writing.queries.find("conversations", identity)) return;

  async function add(size: number, step: Step): Promise<void> {
    if (await batch.add(size, step)) await batch.add(0, (queries) => queries.keepConversation(id));
  }

  const files = new Map<string, Attachment>();
  async function writeAttachment(fileId: string): Promise<Attachment | undefined> {
    const saved = await spool.attachments.get(attachmentKey(item.id, fileId));
    if (!saved) return undefined;
    const { notice, text, created_at } = saved;
    const [name, data] = [fileName(saved.name), Buffer.from(saved.base64, "base64")];
    const kind = imageType(data) ? "image" : "text";
    const about = { name, notice, kind, size: data.length, media_type: mediaType(name, data) } as const;
    const file = { id: ids.fresh(`files of ${item.id}`, fileId), ...about };
    await add(data.length, (queries) =>
      queries.addAttachment({ ...file, conversation_id: id, text, data, created_at }),
    );
    files.set(fileId, file);
    return file;
  }

  /** One that the export lacks is named in the text, since a reference to nothing would fail every later answer. */
  async function withAttachments(message: MessageItem): Promise<MessageItem> {
    if (!message.metadata.attachments) return message;
    const attachments: Attachment[] = [];
    let lost = "";
    for (const { id: fileId, name } of message.metadata.attachments) {
      const file = files.get(fileId) ?? (await writeAttachment(fileId));
      if (file) attachments.push(file);
      else lost += `[${name} was attached here. It was not in the export.]\n\n`;
    }
    const tool_calls = message.metadata.tool_calls?.map((call) => ({ ...call, at: call.at + lost.length }));
    return { ...message, content: lost + message.content, metadata: { ...message.metadata, attachments, tool_calls } };
  }

  await relink(item, ids);
  const { title, mode, leaf_id, created_at, updated_at, messages } = item;
  const home = item.workspace_id;
  const row = {
    id,
    title,
    mode,
    leaf_id,
    created_at,
    updated_at,
    title_is_custom: Number(item.title_is_custom),
    pinned: Number(item.pinned),
    tools_off: item.tools_off ? JSON.stringify(item.tools_off) : null,
    message_count: messages.length,
  };
  let number = 0;
  added.conversations.set(id, messages.length);
  await add(0, async (queries) => {
    const workspace_id = home && (await queries.find("workspaces", ids.identity("workspaces", home)));
    number = await queries.beginConversation({ ...row, workspace_id });
  });

  const depths = new Map<string | null, number>();
  for (const [index, message] of messages.entries()) {
    const depth = (depths.get(message.parent_id) ?? -1) + 1;
    depths.set(message.id, depth);
    const stored = toStored(await withAttachments(message), id, index + 1, depth);
    await add(stored.row.parts.length, (queries) => queries.addMessage(number, stored.row, stored.text));
  }

  const messageCount = messages.length;
  await batch.add(0, async (queries) => {
    // Another server, or an earlier item of this file, may have stored it meanwhile.
    if (await queries.find("conversations", identity)) return queries.removeConversation(id, messageCount);
    await queries.revealConversation(id, identity.key);
    writing.imported++;
    addUp(writing.leftOut, item.left_out);
  });
}
