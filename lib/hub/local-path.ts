import path from "node:path";
import { AppError } from "@/lib/protocol/app-error";

const isPlainName = (part: string) => /^\w[\w.+-]*$/.test(part);

/** Where a repository's file is kept. Names come from settings and from the hub, so none may leave the folder. */
export function localPath(modelDir: string, repo: string, file: string): string {
  const parts = [...repo.split("/"), ...file.split("/")];
  if (repo.split("/").length !== 2 || !parts.every(isPlainName)) {
    throw new AppError("invalid_request", `"${repo}/${file}" is not a Hugging Face file. Use the form owner/name.`);
  }
  return path.join(modelDir, ...parts);
}
