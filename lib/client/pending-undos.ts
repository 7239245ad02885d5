import { localKeys, readLocalJson, writeLocal } from "./local-storage";
import { accountKey } from "./page-account";

/** A deleted conversation. It is kept in the browser so that Undo outlasts a reload. */
export interface PendingUndo {
  id: string;
  title: string;
  /** When it can no longer be brought back. */
  until: number;
}

const keyOf = (id: string) => accountKey(`undo:${id}`);

export const pendingUndos = (): PendingUndo[] =>
  localKeys(keyOf(""))
    .flatMap((key) => {
      const { id, title, until } = (readLocalJson(key) ?? {}) as Partial<PendingUndo>;
      return typeof id === "string" && typeof title === "string" && typeof until === "number"
        ? { id, title, until }
        : [];
    })
    .sort((a, b) => a.until - b.until);

export const saveUndo = (undo: PendingUndo) => writeLocal(keyOf(undo.id), JSON.stringify(undo));

export const removeUndo = (id: string) => writeLocal(keyOf(id), "");
