/** A block is a half-precision scale, then 32 values of four or eight bits. */
export const BLOCK_VALUES = 32;
export const BLOCK_BYTES = { q4_0: 18, q8_0: 34 };
export type BlockType = keyof typeof BLOCK_BYTES;

const SMALLEST_NORMAL_EXPONENT = -14;
const HALF_SIGN = 0x8000;
const HALF_INFINITY = 0x7c00;

/** The bits of the nearest half-precision number to a value that is not negative. Node 20 has no Float16Array. */
function toHalf(value: number): number {
  const exponent = Math.max(SMALLEST_NORMAL_EXPONENT, Math.floor(Math.log2(value)));
  const steps = value / 2 ** (exponent - 10);
  const isTie = steps % 1 === 0.5;
  const rounded = isTie ? 2 * Math.round(steps / 2) : Math.round(steps);
  // The leading bit of `rounded` carries into the exponent, which also covers subnormals and rounding up.
  return Math.min(HALF_INFINITY, (exponent - SMALLEST_NORMAL_EXPONENT) * 1024 + rounded);
}

/** Rounds as llama.cpp does: in single precision, with halves away from zero. */
function toEightBits(values: Float32Array): Uint8Array {
  const blocks = new Uint8Array((values.length / BLOCK_VALUES) * BLOCK_BYTES.q8_0);
  for (let start = 0, at = 0; start < values.length; start += BLOCK_VALUES, at += BLOCK_BYTES.q8_0) {
    let largest = 0;
    for (let index = start; index < start + BLOCK_VALUES; index++) {
      const magnitude = Math.abs(values[index] ?? 0);
      if (magnitude > largest) largest = magnitude;
    }
    const scale = Math.fround(largest / 127);
    const inverse = scale === 0 ? 0 : Math.fround(1 / scale);
    const half = toHalf(scale);
    blocks[at] = half & 0xff;
    blocks[at + 1] = half >> 8;
    for (let index = 0; index < BLOCK_VALUES; index++) {
      // Integer steps, since a branch on the sign of a billion weights is several times slower.
      const doubled = (Math.fround((values[start + index] ?? 0) * inverse) * 2) | 0;
      blocks[at + 2 + index] = (doubled + (doubled >> 31) + 1) >> 1;
    }
  }
  return blocks;
}

/** The scale takes the sign that puts the largest value at level 0 of 0 to 15. A byte holds values 16 apart. */
function toFourBits(values: Float32Array): Uint8Array {
  const blocks = new Uint8Array((values.length / BLOCK_VALUES) * BLOCK_BYTES.q4_0);
  for (let start = 0, at = 0; start < values.length; start += BLOCK_VALUES, at += BLOCK_BYTES.q4_0) {
    let extreme = 0;
    for (let index = start; index < start + BLOCK_VALUES; index++) {
      const value = values[index] ?? 0;
      if (Math.abs(value) > Math.abs(extreme)) extreme = value;
    }
    const scale = Math.fround(extreme / -8);
    const inverse = scale === 0 ? 0 : Math.fround(1 / scale);
    const half = toHalf(Math.abs(scale)) | (scale < 0 ? HALF_SIGN : 0);
    blocks[at] = half & 0xff;
    blocks[at + 1] = half >> 8;
    for (let index = 0; index < BLOCK_VALUES / 2; index++) {
      const low = ((values[start + index] ?? 0) * inverse + 8.5) | 0;
      const high = ((values[start + index + BLOCK_VALUES / 2] ?? 0) * inverse + 8.5) | 0;
      // Taking away the fifth bit turns 16 into 15 without a branch.
      blocks[at + 2 + index] = (low - (low >> 4)) | ((high - (high >> 4)) << 4);
    }
  }
  return blocks;
}

export const quantize = (values: Float32Array, type: BlockType): Uint8Array =>
  type === "q4_0" ? toFourBits(values) : toEightBits(values);
