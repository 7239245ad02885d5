import { existsSync } from "node:fs";
import path from "node:path";
import { KNOWN_MODELS } from "./known-models";

/** A repository with no `file` is searched for one. */
export type ModelSource = { name: string } & (
  { kind: "local"; path: string } | { kind: "hub"; ready: { repo: string; file?: string }[]; convertible?: string }
);

/** Reads a local path, `owner/name`, or `owner/name/file.gguf`. */
export function modelSource(setting: string): ModelSource {
  const source = setting.trim();
  const name = path.basename(source).replace(/(?:\.|-)gguf$/i, "");
  const [, repo, file] = /^(\w[\w.-]*\/\w[\w.-]*)(?:\/(.+))?$/.exec(source) ?? [];
  const isFile = /\.gguf$/i.test(source);
  if (!repo || isFile !== Boolean(file) || (isFile && existsSync(source))) {
    return { name, kind: "local", path: path.resolve(source) };
  }
  if (file || /gguf$/i.test(repo)) return { name, kind: "hub", ready: [{ repo, file }] };
  const known = KNOWN_MODELS.find((model) => model.source === repo);
  const ready = known ? [known.ready] : [{ repo }, { repo: `${repo}-GGUF` }];
  return { name, kind: "hub", ready, convertible: repo };
}
