import { createHash } from "node:crypto";
import { parentPort } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { ENCODER_FOLDER } from "@/lib/encoder/create-encoder";
import { loadWordVectors } from "@/lib/encoder/word-vectors";
import { LIMITS } from "@/lib/protocol/limits";
import { createFinder, type Finder, type Search } from "./create-finder";

const vectorOf = loadWordVectors(ENCODER_FOLDER);
/** An index is made from the stored text, so there is none to keep in step, and both databases find the same things. */
const finders = new LRUCache<string, Finder>({ max: 50, maxSize: 2 * LIMITS.attachmentChars });

parentPort?.on("message", ({ texts, ...search }: Search & { texts: string[] }) => {
  const key = texts.reduce((hash, text) => hash.update(text).update("\0"), createHash("sha256")).digest("hex");
  const find = finders.get(key) ?? createFinder(texts, vectorOf);
  const size = texts.reduce((sum, { length }) => sum + length, 1);
  finders.set(key, find, { size: Math.min(size, finders.maxSize) });
  parentPort?.postMessage(find(search));
});
