import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { localPath } from "@/lib/hub/local-path";
import { convertedPath } from "./convert/convert-repo";
import type { ModelSource } from "./model-source";

const PREFERRED = [/q4_k_m/i, /q8_0/i, /q[45]/i, /./];
/** Parts of a split model, and the image half of a vision model. */
const NOT_WHOLE = /-\d{5}-of-\d{5}|mmproj/i;

export function bestGguf(files: string[]): string | undefined {
  const whole = files.filter((file) => file.endsWith(".gguf") && !NOT_WHOLE.test(file));
  return PREFERRED.flatMap((pattern) => whole.filter((file) => pattern.test(file)))[0];
}

function filesOf(modelDir: string, repo: string): string[] {
  const folder = path.dirname(localPath(modelDir, repo, "any"));
  try {
    return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => path.join(folder, file));
  } catch {
    return [];
  }
}

/** The model's GGUF file, if it is on this computer and whole. */
export function modelFile(source: ModelSource, modelDir: string): string | undefined {
  if (source.kind === "local") return existsSync(source.path) ? source.path : undefined;
  const { ready, convertible } = source;
  return [
    ...ready.map(({ repo, file }) => (file ? localPath(modelDir, repo, file) : bestIn(modelDir, repo))),
    ...(convertible
      ? [convertedPath(modelDir, convertible, "q4_0"), convertedPath(modelDir, convertible, "q8_0")]
      : []),
  ].find((file) => file && existsSync(file));
}

function bestIn(modelDir: string, repo: string): string | undefined {
  const folder = path.join(modelDir, repo);
  const best = bestGguf(filesOf(modelDir, repo).map((file) => path.relative(folder, file)));
  return best && path.join(folder, best);
}

/** The large files that Askback fetched or made for a model, unfinished ones included. A person's own file is not one. */
export function fetchedFiles(source: ModelSource, modelDir: string): string[] {
  if (source.kind === "local") return [];
  const parts = source.ready.flatMap(({ repo, file }) =>
    filesOf(modelDir, repo).filter((each) =>
      file ? each.startsWith(`${localPath(modelDir, repo, file)}.part-`) : each.includes(".gguf.part-"),
    ),
  );
  const toConvert = source.convertible ? filesOf(modelDir, source.convertible) : [];
  const weights = toConvert.filter((file) => /\.(?:safetensors(?:\.part-\w+)?|gguf\.part)$/.test(file));
  const whole = modelFile(source, modelDir);
  return [...(whole ? [whole] : []), ...parts, ...weights];
}
