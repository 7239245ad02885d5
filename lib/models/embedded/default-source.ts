import { LARGE_MODEL, SMALL_MODEL } from "./known-models";
import { fitOf, memoryBytes } from "./memory";
import { modelFile } from "./model-files";
import { modelSource } from "./model-source";

/** The model for someone who has chosen none. An upgrade downloads nothing unasked, so one that has the small one keeps it. */
export function defaultSource(modelDir: string, memory = memoryBytes()): string {
  const hasSmall = modelFile(modelSource(SMALL_MODEL.source), modelDir) !== undefined;
  return hasSmall || fitOf(LARGE_MODEL.bytes, memory) !== "good" ? SMALL_MODEL.source : LARGE_MODEL.source;
}
