import { ACCOUNT_HEADER } from "@/lib/protocol/account-header";
import type { ErrorBody } from "@/lib/protocol/error-body";
import { ApiError, unreachable } from "./api-error";
import { goToSignIn } from "./go-to-sign-in";
import { pageAccount } from "./page-account";
import { fromServer } from "./text/from-server";
import { t } from "./text/t";

export interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** A file is sent as its bytes, and anything else as JSON. */
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Lets a small request finish after the page has closed. */
  keepalive?: boolean;
}

/** Calls the API, and throws an `ApiError` unless the reply is a success. */
export async function request(path: string, { body, headers, ...options }: RequestOptions = {}): Promise<Response> {
  const isFile = body instanceof Blob;
  const type = isFile ? body.type || "application/octet-stream" : "application/json";
  const account = pageAccount();
  let response: Response;
  try {
    response = await fetch(path, {
      ...options,
      headers: { ...(body && { "Content-Type": type }), ...(account && { [ACCOUNT_HEADER]: account }), ...headers },
      body: isFile ? body : body && JSON.stringify(body),
    });
  } catch (error) {
    throw options.signal?.aborted ? error : unreachable();
  }
  if (response.ok) return response;
  if (response.status === 401) goToSignIn();
  throw await readError(response);
}

export async function requestJson<T>(path: string, options?: RequestOptions): Promise<T> {
  const response = await request(path, options);
  return (await response.json()) as T;
}

async function readError(response: Response): Promise<ApiError> {
  // A proxy in front of the app may answer with a page of its own.
  const body = (await response.json().catch(() => null)) as { error?: Partial<ErrorBody> } | null;
  const { code = "unknown", message } = body?.error ?? {};
  const { status } = response;
  return new ApiError(status, code, message ? fromServer(message, code) : t("error.status", { status }));
}
