import { t } from "./text/t";

/** A failed call, with a message that can be shown as it is. The status is 0 when the server was not reached. */
export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const unreachable = () => new ApiError(0, "unreachable", t("error.unreachable"));

export const errorMessage = (error: unknown) => (error instanceof ApiError ? error.message : t("error.unknown"));
