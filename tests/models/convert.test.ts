import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { readGgufFileInfo } from "node-llama-cpp";
import { afterAll, expect, test } from "vitest";
import { quantize } from "@/lib/models/embedded/convert/quantize";
import { readSafetensors } from "@/lib/models/embedded/convert/read-safetensors";
import { writeGguf } from "@/lib/models/embedded/convert/write-gguf";
import { safetensors, tinyRepo } from "./tiny-repo";

const folder = mkdtempSync(path.join(tmpdir(), "askback-convert-"));
afterAll(() => rmSync(folder, { recursive: true }));

function scaleOf(block: Uint8Array) {
  const bits = block[0] | (block[1] << 8);
  const [exponent, fraction] = [bits >> 10, (bits & 1023) / 1024];
  return exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15);
}

test("a converted model has its vocabulary, and its rows in llama.cpp's order", async () => {
  for (const [name, content] of Object.entries(tinyRepo)) writeFileSync(path.join(folder, name), content);
  const target = path.join(folder, "tiny.gguf");
  writeGguf({ folder, shards: [path.join(folder, "model.safetensors")], target }, () => {});
  const { metadata, tensorInfo } = await readGgufFileInfo(target);
  expect(metadata.tokenizer.ggml).toMatchObject({
    tokens: ["<end>", "é", "[PAD2]"],
    token_type: [3, 1, 5],
    merges: ["a b"],
  });
  expect(tensorInfo).toMatchObject([{ name: "blk.0.attn_k.weight", dimensions: [32, 4] }]);
  const data = readFileSync(target).subarray(Number(tensorInfo[0].fileOffset));
  expect([0, 1, 2, 3].map((row) => scaleOf(data.subarray(row * 34)))).toEqual([1, 4, 2, 8]);
});

test("quantising moves no weight by more than half a step and the scale's rounding", () => {
  const block = fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 32, maxLength: 32 });
  fc.assert(
    fc.property(block, fc.constantFrom(0, 1e-10, 1e-6, 1e-3), (integers, unit) => {
      const values = Float32Array.from(integers, (value) => value * unit);
      const bytes = quantize(values, "q8_0");
      const allowed = scaleOf(bytes) * 0.57 + 128 * 2 ** -25;
      const errors = [...new Int8Array(bytes.buffer, 2)].map((level, at) =>
        Math.abs(level * scaleOf(bytes) - values[at]),
      );
      expect(Math.max(...errors)).toBeLessThanOrEqual(allowed);
    }),
  );
});

test("four bits move no weight by more than a step", () => {
  const block = fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 32, maxLength: 32 });
  fc.assert(
    fc.property(block, fc.constantFrom(0, 1e-6, 1e-3), (integers, unit) => {
      const values = Float32Array.from(integers, (value) => value * unit);
      const [low, high, ...pairs] = quantize(values, "q4_0");
      const step = scaleOf(Uint8Array.of(low, high & 0x7f));
      const levels = [...pairs.map((pair) => pair & 15), ...pairs.map((pair) => pair >> 4)];
      const errors = levels.map((level, at) => Math.abs((level - 8) * (high & 0x80 ? -step : step) - values[at]));
      expect(Math.max(...errors)).toBeLessThanOrEqual(step * 1.01 + 8 * 2 ** -25);
    }),
  );
});

test("a damaged weights file is refused in plain words, or lists only bytes that it holds", () => {
  const good = tinyRepo["model.safetensors"];
  const entry = fc.record({
    dtype: fc.constantFrom("BF16", "F32"),
    shape: fc.array(fc.nat(4), { maxLength: 3 }),
    data_offsets: fc.tuple(fc.nat(4), fc.nat(12)),
  });
  const damaged = fc.oneof(
    fc.uint8Array(),
    fc.nat(good.length).map((length) => good.subarray(0, length)),
    fc.tuple(fc.nat(110), fc.nat(255)).map(([at, byte]) => good.with(at, byte)),
    fc.oneof(fc.jsonValue(), fc.dictionary(fc.string(), entry)).map((header) => safetensors(header, Buffer.alloc(8))),
  );
  const file = path.join(folder, "damaged.safetensors");
  fc.assert(
    fc.property(damaged, (bytes) => {
      writeFileSync(file, bytes);
      const fd = openSync(file, "r");
      try {
        return readSafetensors(fd).every(({ offset, rows, columns }) => offset + rows * columns * 2 <= bytes.length);
      } catch (error) {
        return error.message.startsWith("The weights file");
      } finally {
        closeSync(fd);
      }
    }),
  );
});
