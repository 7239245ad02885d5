import { closeSync, fsyncSync, openSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ggufHeader, padding } from "./gguf-header";
import { blockTypeOf, headSize, modelConfigSchema } from "./model-config";
import { modelMetadata, readModelFile } from "./model-metadata";
import { planTensor, type PlannedTensor } from "./plan-tensor";
import { quantize } from "./quantize";
import { readExactly, readSafetensors, SOURCE_VALUE_BYTES } from "./read-safetensors";

export interface Conversion {
  folder: string;
  shards: string[];
  target: string;
}

/** A BF16 number is the top half of a float. */
function widen(halves: Uint16Array, columns: number, interleave: boolean): Float32Array {
  const rows = halves.length / columns;
  const bits = new Uint32Array(halves.length);
  for (let row = 0; row < rows; row++) {
    const from = (interleave ? (row % 2) * (rows >> 1) + (row >> 1) : row) * columns;
    const to = row * columns;
    for (let column = 0; column < columns; column++) bits[to + column] = (halves[from + column] ?? 0) << 16;
  }
  return new Float32Array(bits.buffer);
}

/** One attention head's rows at a time, which keeps memory small and the interleaving within a piece. */
function* encode(input: number, tensor: PlannedTensor, headRows: number): Generator<Uint8Array> {
  const { rows, columns, offset } = tensor.source;
  for (let row = 0; row < rows; row += headRows) {
    const halves = new Uint16Array(Math.min(headRows, rows - row) * columns);
    readExactly(input, new Uint8Array(halves.buffer), offset + row * columns * SOURCE_VALUE_BYTES);
    const values = widen(halves, columns, tensor.interleave);
    yield tensor.type === "f32" ? new Uint8Array(values.buffer) : quantize(values, tensor.type);
  }
  yield padding(tensor.bytes);
}

function withFile<T>(file: string, flags: string, use: (fd: number) => T): T {
  const fd = openSync(file, flags);
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

/** Converts the Hugging Face model in `folder`, whose weights are in `shards`. It blocks, so it runs in a thread. */
export function writeGguf(
  { folder, shards, target }: Conversion,
  onProgress: (done: number, total: number) => void,
): void {
  const config = readModelFile(path.join(folder, "config.json"), modelConfigSchema);
  const tensors = shards.flatMap((shard) =>
    withFile(shard, "r", readSafetensors).map((source) => ({ ...planTensor(source, blockTypeOf(config)), shard })),
  );
  const header = ggufHeader(modelMetadata(folder, config), tensors);
  const total = tensors.reduce((sum, { bytes }) => sum + bytes, 0);
  withFile(target, "w", (output) => {
    writeFileSync(output, header);
    let done = 0;
    for (const tensor of tensors) {
      withFile(tensor.shard, "r", (input) => {
        for (const piece of encode(input, tensor, headSize(config))) writeFileSync(output, piece);
      });
      onProgress((done += tensor.bytes), total);
    }
    fsyncSync(output);
  });
}
