import { fstatSync, readSync } from "node:fs";
import { z } from "zod";

const MAX_HEADER_BYTES = 16_000_000;
export const SOURCE_VALUE_BYTES = 2;

const size = z.int().nonnegative();
const entrySchema = z.object({
  dtype: z.literal("BF16"),
  shape: z.array(z.int().positive()).min(1).max(2),
  data_offsets: z.tuple([size, size]),
});

export interface SourceTensor {
  name: string;
  rows: number;
  columns: number;
  isVector: boolean;
  /** From the start of the file. */
  offset: number;
}

export function readExactly(fd: number, into: Uint8Array, position: number): void {
  for (let done = 0; done < into.length;) {
    const read = readSync(fd, into, done, into.length - done, position + done);
    if (read === 0) throw new Error("The weights file ends too soon.");
    done += read;
  }
}

function parseHeader(json: Buffer): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json.toString()));
  } catch {
    throw new Error("The weights file has a damaged header.");
  }
}

/** The file is the header's length, a JSON header, then the values. Tensors are listed in the order they are stored. */
export function readSafetensors(fd: number): SourceTensor[] {
  const prefix = Buffer.alloc(8);
  readExactly(fd, prefix, 0);
  const headerBytes = Number(prefix.readBigUInt64LE());
  if (headerBytes > MAX_HEADER_BYTES) throw new Error("The weights file is not in safetensors format.");
  const json = Buffer.alloc(headerBytes);
  readExactly(fd, json, prefix.length);
  const { __metadata__, ...entries } = parseHeader(json);
  const dataStart = prefix.length + headerBytes;
  const fileBytes = fstatSync(fd).size;

  const tensors = Object.entries(entries).map(([name, value]) => {
    const entry = entrySchema.safeParse(value).data;
    if (!entry) throw new Error(`The weights file holds ${name.slice(0, 80)}, which is not a BF16 vector or matrix.`);
    const [start, end] = entry.data_offsets;
    const isVector = entry.shape.length === 1;
    const [rows = 1, columns = 1] = isVector ? [1, ...entry.shape] : entry.shape;
    if (end - start !== rows * columns * SOURCE_VALUE_BYTES || dataStart + end > fileBytes) {
      throw new Error(`The weights file does not hold all of ${name.slice(0, 80)}.`);
    }
    return { name, rows, columns, isVector, offset: dataStart + start };
  });
  return tensors.sort((a, b) => a.offset - b.offset);
}
