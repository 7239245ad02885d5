import { isAppError } from "@/lib/protocol/app-error";

/**
 * An error as it may be logged. Another program's message can quote a key or a person's text, so only its kind and where
 * it was thrown are kept.
 */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = isAppError(error) ? undefined : error.stack?.split("\n").filter((line) => line.startsWith("    at "));
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    stack: frames?.map((frame) => frame.trim()),
    cause: error.cause instanceof Error ? describeError(error.cause) : undefined,
  };
}
