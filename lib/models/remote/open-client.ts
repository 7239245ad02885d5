import type { Readable } from "node:stream";
import type { OpenAiJson } from "../chat-model";
import { readText } from "./read-json";
import type { ServerAddress } from "./server-address";
import { refusal, ServerFault } from "./server-fault";

/**
 * A GET without a body and a POST with one, to a path under the server's address or to a whole URL. It gives the
 * reply's body, and throws a `ServerFault` unless the status is 2xx.
 */
export type Send = (path: string, body: OpenAiJson | undefined, signal: AbortSignal) => Promise<Readable>;

const MOST_REDIRECTS = 5;

function systemCode(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error && typeof error.code === "string" ? error.code : systemCode(error.cause);
}

function addressed({ baseUrl, query, host, authorization }: ServerAddress, path: string) {
  const url = new URL(path.startsWith("/") ? baseUrl + path : path);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  if (host !== "api.anthropic.com" || path !== "/models") return { url, key: authorization ? { authorization } : {} };
  // Anthropic's list of models is not part of its OpenAI layer. It takes the key its own way, and comes in pages of 20.
  url.searchParams.set("limit", "1000");
  return { url, key: { "x-api-key": authorization?.replace("Bearer ", "") ?? "", "anthropic-version": "2023-06-01" } };
}

/** It uses undici's `request`, because `fetch` costs several times as much for each call and for each token. */
export async function openClient(address: ServerAddress): Promise<Send> {
  const { request } = await import("undici");

  return async (path, json, signal) => {
    const { url: start, key } = addressed(address, path);
    const call = json ? { method: "POST", body: JSON.stringify(json), signal } : { signal };
    for (let url = start, redirects = 0; ; redirects++) {
      // The key never follows a redirect to another server. undici would pass on x-api-key, and turn a POST into a GET.
      const sent = {
        "content-type": "application/json",
        "user-agent": "Askback",
        ...(url.origin === start.origin && key),
      };
      const { statusCode, headers, body } = await request(url, { ...call, headers: sent }).catch((error: unknown) => {
        signal.throwIfAborted();
        throw new ServerFault("unreachable", systemCode(error));
      });
      if (statusCode < 300) return body;

      const text = await readText(body, signal).catch(() => "");
      signal.throwIfAborted();
      const next = statusCode < 400 && headers.location && URL.parse(String(headers.location), url.href);
      if (next && redirects < MOST_REDIRECTS) url = next;
      else throw refusal(text, statusCode, headers["retry-after"]?.toString());
    }
  };
}
