import { DownloadError } from "./download-error";
import type { Hub } from "./hub";

const MAX_REDIRECTS = 8;

interface HubRequest {
  hub: Hub;
  path: string;
  signal: AbortSignal;
  method?: "GET" | "HEAD";
  headers?: Record<string, string>;
}

function refusal(status: number, host: string, path: string): DownloadError {
  const answered = `${host} answered ${status} for ${path}.`;
  if ([401, 403, 404].includes(status)) {
    const advice =
      "Check the model's name in Settings or EMBEDDED_MODEL, set HF_TOKEN if it needs a sign-in, or set OPENAI_BASE_URL to a model server.";
    return new DownloadError("absent", `${answered} ${advice}`);
  }
  const fault = status === 429 || status >= 500 ? "passing" : "lasting";
  return new DownloadError(fault, `${answered} Try again later, or set HF_ENDPOINT to a mirror.`);
}

export function unreachable(host: string, cause: unknown): DownloadError {
  const advice =
    "Check the network, or set HF_ENDPOINT to a mirror, EMBEDDED_MODEL to a local GGUF file, " +
    "or OPENAI_BASE_URL to a model server.";
  return new DownloadError("passing", `Askback cannot reach ${host} to download a model. ${advice}`, cause);
}

/**
 * Follows redirects by hand, so that the token goes to the hub alone. `hubHeaders` are those of the hub's own last
 * answer: a storage host has ETags of its own, which are not the file's checksum.
 */
export async function requestHub({ hub, path, signal, method = "GET", headers }: HubRequest) {
  const home = new URL(hub.endpoint);
  let url = new URL(`${home.pathname.replace(/\/$/, "")}/${path}`, home);
  let hubHeaders = new Headers();
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const atHome = url.origin === home.origin;
    const credentials: Record<string, string> = atHome && hub.token ? { authorization: `Bearer ${hub.token}` } : {};
    const response = await fetch(url, {
      method,
      signal,
      redirect: "manual",
      headers: { ...headers, ...credentials, "accept-encoding": "identity" },
    }).catch((error: unknown) => {
      throw unreachable(url.host, error);
    });
    if (atHome && !hubHeaders.has("x-linked-etag")) hubHeaders = response.headers;
    if (response.ok) return { response, hubHeaders };
    await response.body?.cancel();
    const location = response.headers.get("location");
    if (response.status >= 400 || !location) throw refusal(response.status, url.host, path);
    url = new URL(location, url);
  }
  throw new DownloadError("lasting", `${home.host} redirects without end. Check HF_ENDPOINT.`);
}
