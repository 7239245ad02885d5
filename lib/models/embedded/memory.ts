import { totalmem } from "node:os";

/** All the memory that this computer has, or a container's limit if that is less. */
export const memoryBytes = () => Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** What a context, the server, a browser and the system take beside a model's weights. */
const OTHER_BYTES = { comfortable: 5e9, least: 2e9 };

export function fitOf(modelBytes: number, memory: number): "good" | "tight" | "too_large" {
  if (modelBytes + OTHER_BYTES.comfortable <= memory) return "good";
  return modelBytes + OTHER_BYTES.least <= memory ? "tight" : "too_large";
}
