import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, rename, rm } from "node:fs/promises";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { diskError } from "@/lib/hub/download-error";
import { localPath } from "@/lib/hub/local-path";
import { withFileLock } from "@/lib/hub/with-file-lock";
import { AppError } from "@/lib/protocol/app-error";
import { workerEntry } from "@/lib/runtime/worker-entry";
import { fetchFile, fetchIfThere, type Preparation } from "../preparation";
import { fetchWeights } from "./fetch-weights";
import { blockTypeOf, modelConfigSchema, type ModelConfig } from "./model-config";
import type { BlockType } from "./quantize";
import type { Conversion } from "./write-gguf";

export const convertedPath = (modelDir: string, repo: string, type: BlockType) =>
  localPath(modelDir, repo, `converted-${type}.gguf`);

const cannotConvert = (repo: string, reason: string) =>
  new AppError("model_not_ready", `${repo} cannot be converted. ${reason} Choose a GGUF model.`);

async function readConfig(repo: string, configFile: string): Promise<ModelConfig> {
  try {
    return modelConfigSchema.parse(JSON.parse(await readFile(configFile, "utf8")));
  } catch {
    throw cannotConvert(repo, "It is not a SmolLM-style model.");
  }
}

async function convertInThread(repo: string, shards: string[], target: string, { signal, report }: Preparation) {
  const { file, argv } = workerEntry("lib/models/embedded/convert/convert.worker.ts");
  const part = `${target}.part`;
  const workerData: Conversion = { folder: path.dirname(target), shards, target: part };
  const thread = new Worker(file, { argv, execArgv: [], workerData });
  thread.on("message", ({ done, total }: { done: number; total: number }) => report("converting", done, total));
  try {
    await once(thread, "exit", { signal });
  } catch (error) {
    await thread.terminate();
    await rm(part, { force: true });
    throw error instanceof Error && !("code" in error) ? cannotConvert(repo, error.message) : error;
  }
  await rename(part, target);
}

/** Downloads a repository's safetensors weights, converts them, and deletes them. Gives the GGUF file's path. */
export async function convertRepo(repo: string, preparation: Preparation): Promise<string> {
  const { modelDir, report } = preparation;
  // Checked first, to spare a download of gigabytes.
  const config = await readConfig(repo, await fetchFile(repo, "config.json", preparation));
  const target = convertedPath(modelDir, repo, blockTypeOf(config));
  const onWait = () => Promise.resolve(report("converting", 0, null));
  await withFileLock(target, { signal: preparation.signal, onWait }, async (signal) => {
    if (existsSync(target)) return;
    const held = { ...preparation, signal };
    for (const file of ["tokenizer.json", "tokenizer_config.json"]) await fetchFile(repo, file, held);
    await fetchIfThere(repo, "chat_template.jinja", held);
    const shards = await fetchWeights(repo, held);
    report("converting", 0, null);
    await convertInThread(repo, shards, target, held);
    for (const shard of shards) await rm(shard, { force: true });
  }).catch((error: unknown) => {
    preparation.signal.throwIfAborted();
    throw diskError(error, modelDir);
  });
  return target;
}
