import { readFile } from "node:fs/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import { LRUCache } from "lru-cache";
import { loadOnnx } from "@/lib/encoder/load-onnx";
import { WIDTH } from "@/lib/encoder/vocabulary";
import { direction } from "@/lib/encoder/word-vectors";

/** The model was trained on no more. */
const MOST_TOKENS = 256;
/** The vectors of about 3,500 passages, or one long book. */
const KEPT_BYTES = 128 * 2 ** 20;
/** The length of a vector that is stored in 8 bits. */
export const UNIT = 127;

export interface ReaderFiles {
  network: string;
  tokenizer: string;
}

/** A text's tokens, and for each what it means in that text. The vectors lie end to end. */
export interface TokenVectors {
  ids: number[];
  vectors: Int8Array;
  whole: Float32Array;
}

export type Read = (text: string) => Promise<TokenVectors>;

function toVectors(ids: number[], states: Float32Array): TokenVectors {
  const units = ids.map((_, at) => direction([[states.subarray(at * WIDTH, (at + 1) * WIDTH), 1]]));
  const vectors = new Int8Array(states.length);
  for (const [token, unit] of units.entries())
    for (let at = 0; at < WIDTH; at++) vectors[token * WIDTH + at] = Math.round((unit[at] ?? 0) * UNIT);
  return { ids, vectors, whole: direction(units.map((unit) => [unit, 1])) };
}

/** Loads the reader, a sentence-embedding model as wide as the encoder, and gives a function that runs it on one text. */
export async function loadReader(files: ReaderFiles): Promise<Read> {
  const tokenizer = new Tokenizer(JSON.parse(await readFile(files.tokenizer, "utf8")) as object, {});
  const { open, integers } = loadOnnx();
  const session = await open(files.network);

  const kept = new LRUCache<string, TokenVectors>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ vectors }) => vectors.length,
  });

  return async (text) => {
    const known = kept.get(text);
    if (known) return known;
    const all = tokenizer.encode(text).ids;
    const ids = all.toSpliced(MOST_TOKENS / 2, Math.max(0, all.length - MOST_TOKENS));
    const { last_hidden_state: states } = await session.run({
      input_ids: integers(ids),
      attention_mask: integers(ids.map(() => 1)),
      token_type_ids: integers(ids.map(() => 0)),
    });
    if (!states) throw new Error(`${files.network} gives no token vectors.`);
    const read = toVectors(ids, states.data);
    kept.set(text, read);
    return read;
  };
}
