import { wholeJson } from "../whole-json";

/** What went wrong with one call, before it is retried, worked around or put into words. */
export class ServerFault extends Error {
  constructor(
    readonly kind: "refused" | "unreachable" | "silent" | "cut" | "empty" | "not_openai" | "filtered" | "endless",
    /** The server's own words. They may quote the key or a message, so they are never logged. */
    readonly detail = "",
    readonly reply: { status?: number | undefined; code?: string; retryAfterMs?: number | undefined } = {},
  ) {
    super(kind);
  }
}

const field = (value: unknown, name: string): unknown =>
  typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;

function retryAfterMs(value: string | undefined): number | undefined {
  if (!value) return undefined;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isFinite(ms) ? Math.max(0, ms) : undefined;
}

/** OpenRouter says only "Provider returned error", and puts the provider's own error, often as JSON text, in `raw`. */
function providersWords(error: unknown): string | undefined {
  const raw = field(field(error, "metadata"), "raw");
  return raw ? refusal(raw).detail || undefined : undefined;
}

/** Reads an error body, parsed or not. Servers nest it under `error`, `detail` or nothing, and some send a list. */
export function refusal(sent: unknown, status?: number, retryAfter?: string): ServerFault {
  const body = (typeof sent === "string" && wholeJson(sent)) || sent;
  const first: unknown = Array.isArray(body) ? body[0] : body;
  const error = field(first, "error") ?? field(first, "detail") ?? first;
  const message = providersWords(error) ?? field(error, "message") ?? error ?? "";
  const code = field(error, "code");
  const labels = [code, field(error, "type"), field(error, "param")].filter((label) => typeof label === "string");
  return new ServerFault("refused", typeof message === "string" ? message : JSON.stringify(message), {
    status: status ?? (typeof code === "number" ? code : undefined),
    code: labels.join(" "),
    retryAfterMs: retryAfterMs(retryAfter),
  });
}

/** All that the server said, short enough to search. */
export const wordsOf = (fault: ServerFault) => `${fault.reply.code ?? ""} ${fault.detail.slice(0, 2000)}`;
