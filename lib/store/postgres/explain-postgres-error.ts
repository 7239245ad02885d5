import { codeOf, storeErrors } from "../store-errors";

const UNREACHABLE = /^(08|57P|53300|ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENETUNREACH|ENOENT)/;

export function explainPostgresError(error: unknown): unknown {
  const code = codeOf(error);
  if (code === "53100") return storeErrors.full(error);
  if (code === "23505") return storeErrors.duplicate(error);
  if (code === "23503") return storeErrors.missingParent(error);
  if (code.startsWith("28")) {
    return storeErrors.unavailable("PostgreSQL refused the user or password. Check DATABASE_URL.", error);
  }
  if (code === "3D000") {
    return storeErrors.unavailable("The database named in DATABASE_URL does not exist. Create it first.", error);
  }
  if (code === "25006") {
    return storeErrors.unavailable("PostgreSQL is read-only. Point DATABASE_URL at the primary server.", error);
  }
  if (["40P01", "55P03"].includes(code)) {
    return storeErrors.unavailable("The database is locked by other work. Try again in a moment.", error);
  }
  // The driver's own errors about a lost connection have no code.
  if (UNREACHABLE.test(code) || (!code && error instanceof Error && /connect/i.test(error.message))) {
    return storeErrors.unavailable(
      "PostgreSQL cannot be reached. Try again in a moment, and if it lasts check that DATABASE_URL's server is running.",
      error,
    );
  }
  return error;
}
