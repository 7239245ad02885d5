import { AppError } from "@/lib/protocol/app-error";

/** What a person is told when the database fails, in the same words for both. */
export const storeErrors = {
  full: (cause: unknown) =>
    new AppError("storage_full", "The database's disk is full, so this was not saved. Free some space and try again.", {
      cause,
    }),
  duplicate: (cause: unknown) => new AppError("conflict", "This was already saved by another request.", { cause }),
  missingParent: (cause: unknown) =>
    new AppError("not_found", "What this belongs to has just been deleted. Reload and try again.", { cause }),
  unavailable: (message: string, cause: unknown) =>
    new AppError("unavailable", message, { cause, retryAfterSeconds: 2 }),
};

export const notFound = (what: string) =>
  new AppError("not_found", `There is no such ${what}. It may have been deleted.`);

export const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : "");
