import { createHash } from "node:crypto";

/** Names one state of a text. It is made from the text itself, so it holds through an import or a restored backup. */
export const textVersion = (...parts: string[]) =>
  createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
