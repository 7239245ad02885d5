import type { OpenAiJson } from "../chat-model";
import type { ServerAddress } from "./server-address";
import { refusal, ServerFault } from "./server-fault";

/** A GET without a body and a POST with one. It throws a `ServerFault` unless the status is 2xx. */
export type Send = (path: string, body: OpenAiJson | undefined, signal: AbortSignal) => Promise<Response>;

/** The caller's signal holds the real time-outs. */
const NEVER_MS = 2 ** 31 - 1;

function systemCode(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error && typeof error.code === "string" ? error.code : systemCode(error.cause);
}

/** Anthropic's list of models is not part of its OpenAI layer. It takes the key its own way, and comes in pages of 20. */
function ownListRequest({ host, authorization }: ServerAddress, path: string) {
  if (host !== "api.anthropic.com" || path !== "/models") return undefined;
  const headers = { "x-api-key": authorization?.replace("Bearer ", "") ?? "", "anthropic-version": "2023-06-01" };
  return { headers, query: { limit: 1000 } };
}

export async function openClient(address: ServerAddress): Promise<Send> {
  const { baseUrl, query, authorization } = address;
  const { OpenAI, APIError } = await import("openai");

  class Client extends OpenAI {
    /** The package keeps only a body's `error` field, and not every server uses that. */
    protected override makeStatusError(status: number, body: object, text: string | undefined, headers: Headers) {
      return new APIError(status, { body: body ?? text }, undefined, headers);
    }
  }

  const clientWith = (headers: Record<string, string>) =>
    new Client({
      baseURL: baseUrl,
      defaultQuery: query,
      // The package would add keys and headers from the environment, which may be meant for another server.
      apiKey: "unused",
      fetch: (url, init) => fetch(url, { ...init, headers }),
      logLevel: "off",
      maxRetries: 0,
      timeout: NEVER_MS,
    });

  const usual = clientWith({ "content-type": "application/json", ...(authorization && { authorization }) });

  return async (path, body, signal) => {
    const own = ownListRequest(address, path);
    const client = own ? clientWith(own.headers) : usual;
    try {
      const call = body ? client.post(path, { body, signal }) : client.get(path, { signal, query: own?.query });
      return await call.asResponse();
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof APIError) || !error.status) throw new ServerFault("unreachable", systemCode(error));
      const reply = error as { status: number; headers: Headers; error: { body: unknown } };
      throw refusal(reply.error.body, reply.status, reply.headers);
    }
  };
}
