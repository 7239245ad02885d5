import { readFileSync } from "node:fs";
import path from "node:path";

export const WIDTH = 384;

/** The file holds a 32-bit scale for each piece of the vocabulary, then each piece's vector in 8 bits. */
export function loadVectors(folder: string): (ids: number[]) => Float32Array {
  const { buffer, byteOffset, length } = readFileSync(path.join(folder, "vocabulary.bin"));
  const pieces = length / (WIDTH + Float32Array.BYTES_PER_ELEMENT);
  const scales = new Float32Array(buffer, byteOffset, pieces);
  const table = new Int8Array(buffer, byteOffset + scales.byteLength, pieces * WIDTH);
  return (ids) => {
    const vectors = new Float32Array(ids.length * WIDTH);
    for (const [row, id] of ids.entries())
      for (let at = 0; at < WIDTH; at++) vectors[row * WIDTH + at] = (table[id * WIDTH + at] ?? 0) * (scales[id] ?? 0);
    return vectors;
  };
}
