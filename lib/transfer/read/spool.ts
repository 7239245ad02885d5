import { LIMITS } from "@/lib/protocol/limits";
import type { Preferences } from "@/lib/protocol/preferences";
import type { FactKey } from "@/lib/protocol/question";
import type { LeftOut } from "@/lib/protocol/transfer";
import type { Fact } from "@/lib/protocol/workspace";
import { overLimit } from "../bad-file";
import type { AttachmentItem, CheckedConversation, Identified, NoteItem, WorkspaceItem } from "../format";
import type { ScratchFile, Span } from "./scratch-file";

/** A trip to the disk for each item would cost more than parsing it, so items go and come in blocks of about this size. */
const BLOCK_BYTES = 512 * 1024;

/** `places`, which are in the file's order, in groups that one read covers. */
function* inBlocks(places: Iterable<Span>): Generator<Span & { items: Span[] }> {
  let block: (Span & { items: Span[] }) | undefined;
  for (const place of places) {
    const end = place.start + place.length;
    if (block && end - block.start > BLOCK_BYTES) {
      yield block;
      block = undefined;
    }
    block ??= { start: place.start, length: 0, items: [] };
    block.length = end - block.start;
    block.items.push(place);
  }
  if (block) yield block;
}

/** Checked items wait in `file` until all of the upload has passed. Only their places are kept in memory. */
export function createSpool(file: ScratchFile) {
  let count = 0;
  let bytesRead = 0;
  let size = 0;
  const unwritten: Buffer[] = [];

  async function flush(): Promise<void> {
    await file.append(Buffer.concat(unwritten.splice(0)));
  }

  function shelf<T extends Identified>(keyOf: (item: T) => string = ({ id }) => id) {
    const places = new Map<string, Span & Pick<Identified, "origin">>();
    let repeats = 0;

    function parse(bytes: Buffer): T {
      bytesRead += bytes.length;
      return JSON.parse(bytes.toString()) as T;
    }

    return {
      /** Of two with one id, the first stands. */
      async add(item: T): Promise<void> {
        if (++count > LIMITS.importItems) {
          const cause = `The file holds more than ${LIMITS.importItems.toLocaleString("en")} items`;
          throw overLimit(cause, "Split it, and import each part.");
        }
        if (places.has(keyOf(item))) return void repeats++;
        const bytes = Buffer.from(JSON.stringify(item));
        places.set(keyOf(item), { start: size, length: bytes.length, origin: item.origin });
        unwritten.push(bytes);
        size += bytes.length;
        if (size - file.size() >= BLOCK_BYTES) await flush();
      },
      has: (key: string) => places.has(key),
      originOf: (key: string) => places.get(key)?.origin,
      repeats: () => repeats,
      async get(key: string): Promise<T | undefined> {
        const place = places.get(key);
        return place && parse(await file.read(place));
      },
      async *all(): AsyncGenerator<T> {
        for (const block of inBlocks(places.values())) {
          const bytes = await file.read(block);
          for (const { start, length } of block.items)
            yield parse(bytes.subarray(start - block.start, start - block.start + length));
        }
      },
    };
  }

  return {
    /** Items can be read only after this. */
    flush,
    workspaces: shelf<WorkspaceItem>(),
    notes: shelf<NoteItem>(),
    conversations: shelf<CheckedConversation>(),
    attachments: shelf<AttachmentItem>(({ conversation_id, id }) => attachmentKey(conversation_id, id)),
    /** The workspaces that notes say they are in. */
    noteHomes: new Set<string>(),
    facts: new Map<FactKey, Fact>(),
    preferences: {} as Partial<Preferences>,
    /** What the upload holds, apart from its conversations, that is not imported. */
    leftOut: {} as LeftOut,
    shareRead: () => bytesRead / Math.max(file.size(), 1),
  };
}

export const attachmentKey = (conversationId: string, id: string) => JSON.stringify([conversationId, id]);

export type Spool = ReturnType<typeof createSpool>;
