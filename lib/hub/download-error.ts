import { AppError, isAppError } from "@/lib/protocol/app-error";

/** `absent` tells a caller to try another repository, and `passing` that the same request may work next time. */
type Fault = "absent" | "passing" | "lasting";

export class DownloadError extends AppError {
  constructor(
    readonly fault: Fault,
    message: string,
    cause?: unknown,
  ) {
    super("model_not_ready", message, { cause });
  }
}

export function isAbsent(error: unknown): error is DownloadError {
  return error instanceof DownloadError && error.fault === "absent";
}

/** Words a failure to write into the model folder. */
export function diskError(error: unknown, folder: string): AppError {
  if (isAppError(error)) return error;
  const code = error instanceof Error && "code" in error ? String(error.code) : "unknown error";
  return code === "ENOSPC" || code === "EDQUOT"
    ? new AppError("storage_full", `The disk that holds ${folder} is full. Free some space, or set MODEL_DIR.`)
    : new AppError("model_not_ready", `Askback cannot write to ${folder} (${code}). Set MODEL_DIR to another folder.`, {
        cause: error,
      });
}
