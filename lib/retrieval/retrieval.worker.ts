import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { LIMITS } from "@/lib/protocol/limits";
import { createFinder, type Finder } from "./create-finder";
import { loadReader, type Read, type ReaderFiles } from "./load-reader";
import type { FromSearcher, Job, SearchJob, ToSearcher } from "./search-messages";

/** An index is made from the stored text, so there is none to keep in step, and both databases find the same things. */
const finders = new LRUCache<string, Finder>({ max: 50, maxSize: 2 * LIMITS.attachmentChars });
let loading: Promise<Read | undefined> | undefined;
let onVectors: ((vectors: Float32Array[]) => void) | undefined;

// A failed send means that the server has gone, and this process then ends by itself.
const send = (message: FromSearcher) => void process.send?.(message, () => {});

const wordVectors = (words: string[]) =>
  new Promise<Float32Array[]>((resolve) => {
    onVectors = resolve;
    send({ type: "words", words });
  });

const readerFrom = (files: ReaderFiles | undefined) =>
  files && (loading ??= loadReader(files).catch((error) => void send({ type: "reader_failed", cause: String(error) })));

async function find({ texts, search, reader }: SearchJob) {
  const key = texts.reduce((hash, text) => hash.update(text).update("\0"), createHash("sha256")).digest("hex");
  const finder = finders.get(key) ?? (await createFinder(texts, wordVectors));
  const size = texts.reduce((sum, { length }) => sum + length, 1);
  finders.set(key, finder, { size: Math.min(size, finders.maxSize) });
  return finder(search, await readerFrom(reader));
}

async function meanings(phrases: string[], reader: ReaderFiles) {
  const read = await readerFrom(reader);
  const vectors: Float32Array[] = [];
  if (read) for (const phrase of phrases) vectors.push((await read(phrase)).whole);
  return vectors;
}

async function work(job: Job): Promise<void> {
  send({ type: "done", result: await (job.type === "search" ? find(job) : meanings(job.phrases, job.reader)) });
}

process.on("message", (message: ToSearcher) =>
  message.type === "vectors" ? onVectors?.(message.vectors) : void work(message),
);
