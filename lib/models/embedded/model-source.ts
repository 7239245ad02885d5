import { existsSync } from "node:fs";
import path from "node:path";

/** A repository with no `file` is searched for one. */
export type ModelSource = { name: string } & (
  { kind: "local"; path: string } | { kind: "hub"; ready: { repo: string; file?: string }[]; convertible?: string }
);

const DEFAULT_REPO = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
const DEFAULT_FILE = "smollm2-1.7b-instruct-q4_k_m.gguf";

/** Reads a local path, `owner/name`, or `owner/name/file.gguf`. */
export function modelSource(setting: string | undefined): ModelSource {
  const source = setting?.trim() || DEFAULT_REPO;
  const name = path.basename(source).replace(/(?:\.|-)gguf$/i, "");
  const [, repo, file] = /^(\w[\w.-]*\/\w[\w.-]*)(?:\/(.+))?$/.exec(source) ?? [];
  const isFile = /\.gguf$/i.test(source);
  if (!repo || isFile !== Boolean(file) || (isFile && existsSync(source))) {
    return { name, kind: "local", path: path.resolve(source) };
  }
  if (file || /gguf$/i.test(repo)) return { name, kind: "hub", ready: [{ repo, file }] };
  const ready =
    repo === DEFAULT_REPO ? [{ repo: `${repo}-GGUF`, file: DEFAULT_FILE }] : [{ repo }, { repo: `${repo}-GGUF` }];
  return { name, kind: "hub", ready, convertible: repo };
}
