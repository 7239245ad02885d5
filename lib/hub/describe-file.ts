import { DownloadError } from "./download-error";
import type { HubFile } from "./hub";
import { requestHub } from "./request-hub";

export interface FileFacts {
  size: number | null;
  /** A SHA-256 for a large file, and a git blob's SHA-1 for a small one. Null from a mirror that gives neither. */
  digest: string | null;
}

export const resolvePath = ({ repo, file }: HubFile) => `${repo}/resolve/main/${file}`;

export async function describeFile(file: HubFile, signal: AbortSignal): Promise<FileFacts> {
  const { response, hubHeaders } = await requestHub({ hub: file.hub, path: resolvePath(file), method: "HEAD", signal });
  const size = hubHeaders.get("x-linked-size") ?? response.headers.get("content-length") ?? "";
  const etag = hubHeaders.get("x-linked-etag") ?? hubHeaders.get("etag") ?? "";
  const digest = /^(?:W\/)?"?([\da-f]{64}|[\da-f]{40})"?$/.exec(etag)?.[1] ?? null;
  if (digest === null && response.headers.get("content-type")?.startsWith("text/html")) {
    const host = new URL(file.hub.endpoint).host;
    const advice = "Sign in to the network if it asks you to, or check HF_ENDPOINT.";
    throw new DownloadError("lasting", `${host} sent a web page in place of ${file.file}. ${advice}`);
  }
  return { size: /^\d+$/.test(size) ? Number(size) : null, digest };
}
