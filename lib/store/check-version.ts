import { AppError } from "@/lib/protocol/app-error";

export const changedElsewhere = (what: string) =>
  new AppError(
    "conflict",
    `This was not saved, because the ${what} changed since you read that version. Read it again.`,
  );

/**
 * Refuses a change that was made from another version than the stored one. A change that is already stored passes, so
 * that a save whose reply was lost can be sent again.
 */
export function checkVersion(what: string, { stored, from, to }: Record<"stored" | "from" | "to", string>): void {
  if (stored !== from && stored !== to) throw changedElsewhere(what);
}
