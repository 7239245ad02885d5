/** A Q8_0 block is a half-precision scale, then 32 signed bytes. */
export const BLOCK_VALUES = 32;
export const BLOCK_BYTES = 34;

const SMALLEST_NORMAL_EXPONENT = -14;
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
export function quantize(values: Float32Array): Uint8Array {
  const blocks = new Uint8Array((values.length / BLOCK_VALUES) * BLOCK_BYTES);
  for (let start = 0, at = 0; start < values.length; start += BLOCK_VALUES, at += BLOCK_BYTES) {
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
