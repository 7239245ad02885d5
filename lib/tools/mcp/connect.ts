import type { Client, ElicitResult, Transport } from "@modelcontextprotocol/client";
import { LIMITS } from "@/lib/protocol/limits";
import { version } from "@/lib/runtime/version";
import type { ServerConfig } from "./server-config";

/** `npx` may have to download a server first. */
const CONNECT_MS = 60_000;
/** A 2025 server may ignore the question of which protocol it speaks. This is how long that is waited for. */
const PROBE_MS = 8000;

export interface Connection {
  client: Client;
  /** Whoever holds the connection hears the server's questions. With nobody, they are cancelled. */
  onQuestion?: (params: unknown) => Promise<ElicitResult>;
  isClosed: boolean;
  close(): Promise<void>;
}

/** The SDK reads an HTTP reply whole, so an endless one is cut off here. */
async function boundedFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.body) return response;
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LIMITS.toolReplyBytes) stream.error(new RangeError("The reply is too large."));
      else stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(meter), response);
}

async function transportFor(config: ServerConfig): Promise<Transport> {
  if ("url" in config) {
    const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
    const requestInit = { headers: config.headers };
    return new StreamableHTTPClientTransport(new URL(config.url), { requestInit, fetch: boundedFetch });
  }
  // It inherits only harmless variables such as PATH. What it prints may quote a person's text, so that is not logged.
  const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  return new StdioClientTransport({ ...config, stderr: "ignore", maxBufferSize: LIMITS.toolReplyBytes });
}

/** The SDK leaves a call pending when its HTTP stream breaks. If the server has gone, closing ends the call at once. */
function closeIfGone(connection: Connection): void {
  let isChecking = false;
  connection.client.onerror = () => {
    if (isChecking || connection.isClosed) return;
    isChecking = true;
    void connection.client
      .listTools(undefined, { cacheMode: "refresh" })
      .catch(() => connection.close())
      .finally(() => (isChecking = false));
  };
}

/** Opens one connection, on whichever protocol the server speaks. The SDK is loaded only once there is a server. */
export async function connect(config: ServerConfig, signal: AbortSignal): Promise<Connection> {
  const { Client } = await import("@modelcontextprotocol/client");
  const client = new Client(
    { name: "askback", version },
    {
      capabilities: { elicitation: { form: {}, url: {} } },
      versionNegotiation: { mode: "auto", probe: { timeoutMs: PROBE_MS } },
      inputRequired: { autoFulfill: false },
      logger: {},
    },
  );
  const transport = await transportFor(config);
  const connection: Connection = {
    client,
    isClosed: false,
    async close() {
      connection.isClosed = true;
      await Promise.allSettled([client.close(), transport.close()]);
    },
  };
  client.onclose = () => (connection.isClosed = true);
  client.setRequestHandler(
    "elicitation/create",
    ({ params }) => connection.onQuestion?.(params) ?? { action: "cancel" },
  );
  try {
    await client.connect(transport, { timeout: CONNECT_MS, signal });
    if ("url" in config) closeIfGone(connection);
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}
