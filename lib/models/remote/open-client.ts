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

export async function openClient({ baseUrl, query, authorization }: ServerAddress): Promise<Send> {
  const { OpenAI, APIError } = await import("openai");

  class Client extends OpenAI {
    /** The package keeps only a body's `error` field, and not every server uses that. */
    protected override makeStatusError(status: number, body: object, text: string | undefined, headers: Headers) {
      return new APIError(status, { body: body ?? text }, undefined, headers);
    }
  }

  const headers = { "content-type": "application/json", ...(authorization && { authorization }) };
  const client = new Client({
    baseURL: baseUrl,
    defaultQuery: query,
    // The package would add keys and headers from the environment, which may be meant for another server.
    apiKey: "unused",
    fetch: (url, init) => fetch(url, { ...init, headers }),
    logLevel: "off",
    maxRetries: 0,
    timeout: NEVER_MS,
  });

  return async (path, body, signal) => {
    try {
      return await (body ? client.post(path, { body, signal }) : client.get(path, { signal })).asResponse();
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof APIError) || !error.status) throw new ServerFault("unreachable", systemCode(error));
      const reply = error as { status: number; headers: Headers; error: { body: unknown } };
      throw refusal(reply.error.body, reply.status, reply.headers);
    }
  };
}
