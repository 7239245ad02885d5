import { localKeys, readLocalJson, writeLocal } from "../local-storage";
import { accountKey } from "../page-account";
import { randomId } from "../random-id";
import type { Typed } from "./typed";

export interface Unsaved {
  value: Typed;
  /** The server's version that `value` was made from. */
  version: string;
  /** What was last sent, if no reply has said whether it was stored. */
  sent: Typed | null;
}

/** Unsaved text in this browser. Each writer has a key of its own, so that two tabs never write over each other. */
export interface Copy extends Unsaved {
  key: string;
  name: string;
  time: number;
}

const prefix = () => accountKey("unsaved:");

export const newCopyKey = () => prefix() + randomId();

function isTyped(value: unknown): value is Typed {
  const { title, text, files } = (value ?? {}) as Partial<Typed>;
  const hasFiles = Array.isArray(files) && files.every((file) => typeof file?.key === "string");
  return typeof title === "string" && typeof text === "string" && hasFiles;
}

function readCopy(key: string): Copy | null {
  const { name, time, value, version, sent } = (readLocalJson(key) ?? {}) as Partial<Copy>;
  if (typeof name !== "string" || typeof time !== "number" || typeof version !== "string") return null;
  return isTyped(value) ? { key, name, time, value, version, sent: isTyped(sent) ? sent : null } : null;
}

/** This account's, with the newest first. */
export const allCopies = (): Copy[] =>
  localKeys(prefix())
    .flatMap((key) => readCopy(key) ?? [])
    .sort((a, b) => b.time - a.time);

/** False if the browser's storage is full or blocked. */
export const writeCopy = (key: string, name: string, unsaved: Unsaved) =>
  writeLocal(key, JSON.stringify({ ...unsaved, name, time: Date.now() }));

/** Leaves a copy that its writer has changed since it was read. */
export function removeCopy(copy: Copy) {
  const now = readCopy(copy.key);
  if (JSON.stringify(now?.value) === JSON.stringify(copy.value)) writeLocal(copy.key, "");
}
