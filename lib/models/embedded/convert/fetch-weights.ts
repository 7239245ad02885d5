import { readFile } from "node:fs/promises";
import { z } from "zod";
import { fileSize } from "@/lib/hub/file-size";
import { AppError } from "@/lib/protocol/app-error";
import { fetchFile, fetchIfThere, type Preparation } from "../preparation";

const INDEX = "model.safetensors.index.json";
const indexSchema = z.object({
  metadata: z.object({ total_size: z.number().optional() }).optional(),
  weight_map: z.record(z.string(), z.string().endsWith(".safetensors")),
});

async function readIndex(repo: string, file: string) {
  try {
    return indexSchema.parse(JSON.parse(await readFile(file, "utf8")));
  } catch (cause) {
    throw new AppError("model_not_ready", `The ${INDEX} of ${repo} is damaged. Choose a GGUF model.`, { cause });
  }
}

/** Downloads a repository's weights, in one file or several, with one measure of progress. Gives their paths. */
export async function fetchWeights(repo: string, preparation: Preparation): Promise<string[]> {
  const indexFile = await fetchIfThere(repo, INDEX, preparation);
  if (!indexFile) return [await fetchFile(repo, "model.safetensors", preparation)];

  const { metadata, weight_map } = await readIndex(repo, indexFile);
  const total = metadata?.total_size ?? null;
  const shards: string[] = [];
  let before = 0;
  const report: Preparation["report"] = (step, done) =>
    preparation.report(step, Math.min(before + done, total ?? Infinity), total);
  for (const name of new Set(Object.values(weight_map).sort())) {
    const shard = await fetchFile(repo, name, { ...preparation, report });
    shards.push(shard);
    before += await fileSize(shard);
  }
  return shards;
}
