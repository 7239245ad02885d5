import type { AppError } from "@/lib/protocol/app-error";

const OPENAI_TYPES: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  429: "rate_limit_error",
};

/** An error as it goes on the wire. Under /v1 it also has the fields that OpenAI's clients expect. */
export function errorReply({ status, code, message, retryAfterSeconds }: AppError, path: string) {
  const type = OPENAI_TYPES[status] ?? (status < 500 ? "invalid_request_error" : "server_error");
  const wait = retryAfterSeconds ?? (status === 429 ? 1 : undefined);
  return {
    status,
    headers: wait === undefined ? {} : ({ "Retry-After": String(Math.ceil(wait)) } as Record<string, string>),
    body: { error: path.startsWith("/v1/") ? { message, type, param: null, code } : { code, message } },
  };
}
