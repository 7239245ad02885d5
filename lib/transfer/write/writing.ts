import type { LeftOut } from "@/lib/protocol/transfer";
import type { ImportQueries } from "@/lib/store/transfer/import-queries";
import type { Spool } from "../read/spool";
import type { Batches } from "./batches";
import type { NewIds } from "./new-ids";

/** One import on its way into the store. */
export interface Writing {
  spool: Spool;
  ids: NewIds;
  queries: ImportQueries;
  batch: Batches;
  /** What to undo, by id: with a note's time and a conversation's length, which tell whether it has changed since. */
  added: { workspaces: string[]; notes: Map<string, string>; conversations: Map<string, number> };
  imported: number;
  leftOut: LeftOut;
}
