import { stat } from "node:fs/promises";
import { isAbsent } from "@/lib/hub/download-error";
import { listFiles } from "@/lib/hub/list-files";
import { AppError } from "@/lib/protocol/app-error";
import { withDeadline } from "../with-deadline";
import { convertRepo } from "./convert/convert-repo";
import { bestGguf, modelFile } from "./model-files";
import type { ModelSource } from "./model-source";
import { fetchFile, type Preparation } from "./preparation";

const LIST_MS = 30_000;

/** Gives the path of a GGUF file: one that is here, else a ready one from the hub, else one converted from weights. */
export async function prepareModelFile(source: ModelSource, preparation: Preparation): Promise<string> {
  const { modelDir, hub, signal, report } = preparation;
  const advice = "Set EMBEDDED_MODEL to the path of a GGUF file, or to a Hugging Face name such as owner/name.";
  if (source.kind === "local") {
    if ((await stat(source.path).catch(() => null))?.isFile()) return source.path;
    throw new AppError("model_not_ready", `There is no model file at ${source.path}. ${advice}`);
  }
  const here = modelFile(source, modelDir);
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
