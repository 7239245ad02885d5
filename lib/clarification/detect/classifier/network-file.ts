import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { projectPath } from "@/lib/runtime/project-path";
import type { Network } from "./network";

const FILE = projectPath("weights", "ask-classifier.bin");
const headerSchema = z.object({ labels: z.array(z.string()), output: z.array(z.number()), scale: z.number() });

/** A line of JSON, then the input weights at one byte each. */
export function saveNetwork({ labels, input, output }: Network): void {
  const scale = input.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
  const header = JSON.stringify({ labels, scale, output: [...output].map((weight) => Number(weight.toFixed(4))) });
  const bytes = Int8Array.from(input, (weight) => Math.round(weight / scale));
  writeFileSync(FILE, Buffer.concat([Buffer.from(`${header}\n`), new Uint8Array(bytes.buffer)]));
}

export function loadNetwork(): Network {
  const file = readFileSync(FILE);
  const end = file.indexOf("\n");
  const { labels, output, scale } = headerSchema.parse(JSON.parse(file.toString("utf8", 0, end)));
  const input = new Float32Array(new Int8Array(file.buffer, file.byteOffset + end + 1, file.length - end - 1));
  return { labels, input: input.map((weight) => weight * scale), output: Float32Array.from(output) };
}
