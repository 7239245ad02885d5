import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import path from "node:path";
import { isAbsent } from "@/lib/hub/download-error";
import { listFiles } from "@/lib/hub/list-files";
import { localPath } from "@/lib/hub/local-path";
import { AppError } from "@/lib/protocol/app-error";
import { withDeadline } from "../with-deadline";
import { convertedPath, convertRepo } from "./convert/convert-repo";
import type { ModelSource } from "./model-source";
import { fetchFile, type Preparation } from "./preparation";

const LIST_MS = 30_000;
const PREFERRED = [/q4_k_m/i, /q8_0/i, /q[45]/i, /./];
/** Parts of a split model, and the image half of a vision model. */
const NOT_WHOLE = /-\d{5}-of-\d{5}|mmproj/i;

function bestGguf(files: string[]): string | undefined {
  const whole = files.filter((file) => file.endsWith(".gguf") && !NOT_WHOLE.test(file));
  return PREFERRED.flatMap((pattern) => whole.filter((file) => pattern.test(file)))[0];
}

async function alreadyHere(source: ModelSource & { kind: "hub" }, modelDir: string): Promise<string | undefined> {
  const candidates = source.convertible ? [convertedPath(modelDir, source.convertible)] : [];
  for (const { repo, file } of source.ready) {
    const folder = path.dirname(convertedPath(modelDir, repo));
    const name = file ?? bestGguf(await readdir(folder, { recursive: true }).catch(() => []));
    if (name) candidates.unshift(localPath(modelDir, repo, name.replaceAll(path.sep, "/")));
  }
  return candidates.find((file) => existsSync(file));
}

/** Gives the path of a GGUF file: one that is here, else a ready one from the hub, else one converted from weights. */
export async function prepareModelFile(source: ModelSource, preparation: Preparation): Promise<string> {
  const { modelDir, hub, signal, report } = preparation;
  const advice = "Set EMBEDDED_MODEL to the path of a GGUF file, or to a Hugging Face name such as owner/name.";
  if (source.kind === "local") {
    if ((await stat(source.path).catch(() => null))?.isFile()) return source.path;
    throw new AppError("model_not_ready", `There is no model file at ${source.path}. ${advice}`);
  }
  const here = await alreadyHere(source, modelDir);
  if (here) return here;

  report("downloading", 0, null);
  let failure = new AppError("model_not_ready", `${source.name} has no GGUF file in one piece. ${advice}`);
  for (const { repo, file } of source.ready) {
    try {
      const name = file ?? bestGguf(await withDeadline(LIST_MS, signal, (timed) => listFiles(repo, hub, timed)));
      if (name) return await fetchFile(repo, name, preparation);
    } catch (error) {
      if (!isAbsent(error)) throw error;
      failure = error;
    }
  }
  if (source.convertible) return convertRepo(source.convertible, preparation);
  throw failure;
}
