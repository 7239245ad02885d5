import { readFileSync } from "node:fs";
import { crc32, deflateRawSync } from "node:zlib";

export const fixture = (name: string) => readFileSync(`${import.meta.dirname}/../fixtures/transfer/${name}`, "utf8");

export const TIME = "2026-03-01T10:00:00.000Z";

export const message = (id: string, parent_id: string | null, more: object = {}) => ({
  id,
  parent_id,
  role: parent_id ? "assistant" : "user",
  content: `Text of ${id}`,
  status: "complete",
  metadata: {},
  created_at: TIME,
  ...more,
});

export const conversation = (id: string, messages = [message("a", null), message("b", "a")], more: object = {}) => ({
  id,
  title: `Title of ${id}`,
  title_is_custom: false,
  mode: "chat",
  pinned: false,
  workspace_id: null,
  leaf_id: messages.at(-1)?.id ?? null,
  created_at: TIME,
  updated_at: TIME,
  messages,
  ...more,
});

export const askbackExport = (more: object) => ({ format: "askback", version: 1, conversations: [], ...more });

/** One of ChatGPT's messages. */
export const said = (role: string, content: string | object, more: object = {}) => ({
  author: { role },
  content: typeof content === "string" ? { content_type: "text", parts: [content] } : content,
  recipient: "all",
  ...more,
});

/** One of ChatGPT's conversations, with no branches. */
export function chatGpt(id: string, messages: object[] = [said("user", "Hello"), said("assistant", "Hi")]) {
  const nodes = [null, ...messages].map((message, index) => [
    `n${index}`,
    { parent: index ? `n${index - 1}` : null, message },
  ]);
  return {
    id,
    title: `Title of ${id}`,
    create_time: 1.7e9,
    current_node: `n${messages.length}`,
    mapping: Object.fromEntries(nodes),
  };
}

const words = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

/** `claims` overrides what the directory says of each entry. */
export function makeZip(
  files: Record<string, string | Buffer>,
  claims: { size?: number; crc?: number; flags?: number } = {},
) {
  let [entries, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(data, { level: 1 });
    const { size = data.length, crc = crc32(data), flags = 0 } = claims;
    const header = [words(20, flags, 8, 0, 33), longs(crc, packed.length, size), words(name.length, 0)];
    const listing = [longs(0x02014b50), words(20), ...header, words(0, 0, 0), longs(0, entries.length), name];
    directory = Buffer.concat([directory, ...listing]);
    entries = Buffer.concat([entries, longs(0x04034b50), ...header, name, packed]);
  }
  const count = Object.keys(files).length;
  const end = [longs(0x06054b50), words(0, 0, count, count), longs(directory.length, entries.length), words(0)];
  return Buffer.concat([entries, directory, ...end]);
}

/** Only the end of a Zip64 file, which says how many entries it has. */
export const zipOfCount = (count: number) =>
  Buffer.concat([
    longs(0x06064b50, 44, 0, 0, 0, 0, count, 0, count, 0, 0, 0, 0, 0),
    longs(0x07064b50, 0, 0, 0, 1),
    longs(0x06054b50, 0, -1, -1, -1),
    words(0),
  ]);
