const VERSION = 3;
const ALIGNMENT = 32;
const VALUE_TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPE = { f32: 0, q4_0: 2, q8_0: 8 };

export interface GgufTensor {
  name: string;
  /** Innermost first. */
  dimensions: number[];
  type: keyof typeof TENSOR_TYPE;
  bytes: number;
}

function packed(length: number, write: (buffer: Buffer) => void): Buffer {
  const buffer = Buffer.alloc(length);
  write(buffer);
  return buffer;
}

const u32 = (value: number) => packed(4, (buffer) => buffer.writeUInt32LE(value));
const u64 = (value: number) => packed(8, (buffer) => buffer.writeBigUInt64LE(BigInt(value)));
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const typed = (type: number, parts: Buffer[]) => Buffer.concat([u32(type), ...parts]);
const list = (type: number, items: Buffer[]) => typed(VALUE_TYPE.array, [u32(type), u64(items.length), ...items]);

/** Encoders for metadata values. */
export const gguf = {
  uint: (value: number) => typed(VALUE_TYPE.uint32, [u32(value)]),
  float: (value: number) => typed(VALUE_TYPE.float32, [packed(4, (buffer) => buffer.writeFloatLE(value))]),
  bool: (value: boolean) => typed(VALUE_TYPE.bool, [Buffer.of(Number(value))]),
  string: (value: string) => typed(VALUE_TYPE.string, [text(value)]),
  strings: (values: string[]) => list(VALUE_TYPE.string, values.map(text)),
  ints: (values: number[]) => list(VALUE_TYPE.int32, values.map(u32)),
};

/** The zeros that follow the header and each tensor. */
export const padding = (bytes: number) => Buffer.alloc((ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT);

/** All of a GGUF file that comes before the tensors' values. */
export function ggufHeader(metadata: Record<string, Buffer>, tensors: GgufTensor[]): Buffer {
  const entries = Object.entries(metadata);
  const parts: Buffer[] = [Buffer.from("GGUF"), u32(VERSION), u64(tensors.length), u64(entries.length)];
  for (const [key, value] of entries) parts.push(text(key), value);
  let offset = 0;
  for (const { name, dimensions, type, bytes } of tensors) {
    parts.push(text(name), u32(dimensions.length), ...dimensions.map(u64), u32(TENSOR_TYPE[type]), u64(offset));
    offset += bytes + padding(bytes).length;
  }
  const header = Buffer.concat(parts);
  return Buffer.concat([header, padding(header.length)]);
}
