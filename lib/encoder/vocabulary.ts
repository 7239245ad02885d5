import { fstatSync, openSync, readSync } from "node:fs";
import path from "node:path";

export const WIDTH = 384;

/**
 * The file holds a 32-bit scale for each piece of the vocabulary, then each piece's vector in 8 bits. A vector is read
 * when it is needed, since the table takes 22 MB and most of it is never used.
 */
export function loadVectors(folder: string): (ids: number[]) => Float32Array {
  const file = openSync(path.join(folder, "vocabulary.bin"), "r");
  const scales = new Float32Array(fstatSync(file).size / (WIDTH + Float32Array.BYTES_PER_ELEMENT));
  readSync(file, scales, { position: 0 });
  const piece = new Int8Array(WIDTH);
  return (ids) => {
    const vectors = new Float32Array(ids.length * WIDTH);
    for (const [row, id] of ids.entries()) {
      readSync(file, piece, { position: scales.byteLength + id * WIDTH });
      for (let at = 0; at < WIDTH; at++) vectors[row * WIDTH + at] = (piece[at] ?? 0) * (scales[id] ?? 0);
    }
    return vectors;
  };
}
