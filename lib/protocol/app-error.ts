const STATUS = {
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  question_closed: 409,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  model_failed: 502,
  upstream_failed: 502,
  model_not_ready: 503,
  unavailable: 503,
  storage_full: 507,
} as const;

export type ErrorCode = keyof typeof STATUS;

/** The HTTP status of an error that was stored by its code. */
export const statusOf = (code: string): number => (Object.hasOwn(STATUS, code) ? STATUS[code as ErrorCode] : 500);

/** A failure whose message is safe to show: it names the cause and what to do, and holds no stack or key. */
export class AppError extends Error {
  override readonly name = "AppError";
  readonly status: number;
  readonly retryAfterSeconds: number | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options: { cause?: unknown; retryAfterSeconds?: number } = {},
  ) {
    super(message, { cause: options.cause });
    this.status = STATUS[code];
    this.retryAfterSeconds = options.retryAfterSeconds;
  }
}

/** Routes are bundled apart from the services, so each has its own class and `instanceof` would miss. */
export function isAppError(error: unknown): error is AppError {
  return error instanceof Error && error.name === "AppError";
}

/** An error that is safe to show. What was not foreseen may hold anything, so it is only logged. */
export function toAppError(error: unknown): AppError {
  if (isAppError(error)) return error;
  return new AppError("internal", "Something went wrong inside Askback. Try again. The server's log has the cause.", {
    cause: error,
  });
}
