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
import { fetchFile, type Preparation } from "../preparation";
import { modelConfigSchema } from "./model-config";

export const convertedPath = (modelDir: string, repo: string) => localPath(modelDir, repo, "converted-q8_0.gguf");

const cannotConvert = (repo: string, reason: string) =>
  new AppError("model_not_ready", `${repo} cannot be converted. ${reason} Set EMBEDDED_MODEL to a GGUF model.`);

async function isConvertible(configFile: string): Promise<boolean> {
  try {
    return modelConfigSchema.safeParse(JSON.parse(await readFile(configFile, "utf8"))).success;
  } catch {
    return false;
  }
}

async function convertInThread(repo: string, target: string, { signal, report }: Preparation) {
  const { file, argv } = workerEntry("lib/models/embedded/convert/convert.worker.ts");
  const part = `${target}.part`;
  const thread = new Worker(file, { argv, execArgv: [], workerData: { folder: path.dirname(target), target: part } });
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
  const target = convertedPath(modelDir, repo);
  const onWait = () => Promise.resolve(report("converting", 0, null));
  await withFileLock(target, { signal: preparation.signal, onWait }, async (signal) => {
    if (existsSync(target)) return;
    const held = { ...preparation, signal };
    // Checked first, to spare a download of gigabytes.
    if (!(await isConvertible(await fetchFile(repo, "config.json", held)))) {
      throw cannotConvert(repo, "It is not a SmolLM2-style model.");
    }
    for (const file of ["tokenizer.json", "tokenizer_config.json"]) await fetchFile(repo, file, held);
    const weights = await fetchFile(repo, "model.safetensors", held);
    report("converting", 0, null);
    await convertInThread(repo, target, held);
    await rm(weights, { force: true });
  }).catch((error: unknown) => {
    preparation.signal.throwIfAborted();
    throw diskError(error, modelDir);
  });
  return target;
}
