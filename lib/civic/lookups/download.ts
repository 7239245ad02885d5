/** A failed call to an outside source. Its message finishes the sentence "X …", and holds no URL, address or key. */
export class SourceError extends Error {
  override readonly name = "SourceError";
}

interface DownloadOptions {
  timeoutMs: number;
  maxBytes: number;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

const USER_AGENT = "Askback (self-hosted chat app; civic look-ups)";

function refusal(status: number): SourceError {
  if (status === 429) return new SourceError("is limiting requests (HTTP 429)");
  if (status === 401 || status === 403) return new SourceError(`refused the request (HTTP ${status})`);
  return new SourceError(`answered HTTP ${status}`);
}

async function readBody(response: Response, maxBytes: number): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += piece.length;
    if (size > maxBytes) throw new SourceError("sent far more than expected");
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** The body at a URL, or null for a 404. The time limit covers the body too. */
export async function download(
  url: string,
  { timeoutMs, maxBytes, headers, signal }: DownloadOptions,
): Promise<Buffer | null> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), timeoutMs);
  try {
    const response = await fetch(url, {
      headers: { "User-Agent": USER_AGENT, ...headers },
      // A key must not follow a redirect to another host.
      redirect: headers ? "error" : "follow",
      signal: signal ? AbortSignal.any([signal, late.signal]) : late.signal,
    });
    if (response.ok) return await readBody(response, maxBytes);
    await response.body?.cancel();
    if (response.status === 404) return null;
    throw refusal(response.status);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof SourceError) throw error;
    throw new SourceError(late.signal.aborted ? "did not answer in time" : "could not be reached", { cause: error });
  } finally {
    clearTimeout(timer);
  }
}
