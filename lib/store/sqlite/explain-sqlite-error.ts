import { codeOf, storeErrors } from "../store-errors";

export function explainSqliteError(error: unknown): Error {
  const code = codeOf(error);
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) return storeErrors.full(error);
  if (/^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)/.test(code)) return storeErrors.duplicate(error);
  if (code === "SQLITE_CONSTRAINT_FOREIGNKEY") return storeErrors.missingParent(error);
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) {
    return storeErrors.unavailable("The database is locked by another program. Close it and try again.", error);
  }
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    return storeErrors.unavailable(
      "The database in DATA_DIR is damaged. Restore a backup, or move the file aside to start afresh.",
      error,
    );
  }
  if (/^(SQLITE_(IOERR|READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST)/.test(code)) {
    return storeErrors.unavailable(
      `The database cannot be written (${code}). Check that DATA_DIR is a folder that you may write to, with free space.`,
      error,
    );
  }
  return error instanceof Error ? error : new Error(String(error));
}
