import { LIMITS } from "@/lib/protocol/limits";
import type { Preferences } from "@/lib/protocol/preferences";
import type { FactKey } from "@/lib/protocol/question";
import type { LeftOut } from "@/lib/protocol/transfer";
import type { Fact } from "@/lib/protocol/workspace";
import { overLimit } from "../bad-file";
import type { AttachmentItem, CheckedConversation, Identified, NoteItem, WorkspaceItem } from "../format";
import type { ScratchFile, Span } from "./scratch-file";

/** Checked items wait in `file` until all of the upload has passed. Only their places are kept in memory. */
export function createSpool(file: ScratchFile) {
  let count = 0;
  let bytesRead = 0;

  function shelf<T extends Identified>(keyOf: (item: T) => string = ({ id }) => id) {
    const places = new Map<string, Span & Pick<Identified, "origin">>();
    let repeats = 0;

    async function read(place: Span): Promise<T> {
      bytesRead += place.length;
      return JSON.parse((await file.read(place)).toString()) as T;
    }

    return {
      /** Of two with one id, the first stands. */
      async add(item: T): Promise<void> {
        if (++count > LIMITS.importItems) {
          const cause = `The file holds more than ${LIMITS.importItems.toLocaleString("en")} items`;
          throw overLimit(cause, "Split it, and import each part.");
        }
        if (places.has(keyOf(item))) return void repeats++;
        places.set(keyOf(item), { ...(await file.append(Buffer.from(JSON.stringify(item)))), origin: item.origin });
      },
      has: (key: string) => places.has(key),
      originOf: (key: string) => places.get(key)?.origin,
      repeats: () => repeats,
      async get(key: string): Promise<T | undefined> {
        const place = places.get(key);
        return place && read(place);
      },
      async *all(): AsyncGenerator<T> {
        for (const place of places.values()) yield read(place);
      },
    };
  }

  return {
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
