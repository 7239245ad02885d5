import { codeOf, storeErrors } from "../store-errors";

const UNREACHABLE = /^(08|57P|53300|ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENETUNREACH|ENOENT)/;

const UNTRUSTED = /SELF_SIGNED|^UNABLE_TO_(VERIFY|GET_ISSUER)|^CERT_/;

/** What is wrong with DATABASE_URL, or with what it names, and what to do. */
function setUpProblem(error: unknown, code: string): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (code === "ERR_INVALID_URL" || error instanceof URIError)
    return "DATABASE_URL is not a valid URL, so check its port, and percent-encode any # / ? or % in its password.";
  if (code === "EISDIR" || ("syscall" in error && error.syscall === "open"))
    return "A file that DATABASE_URL names cannot be read, so check the paths in its sslrootcert, sslcert and sslkey.";
  if (code === "CERT_HAS_EXPIRED") return "PostgreSQL's certificate has expired, so renew it.";
  if (UNTRUSTED.test(code))
    return "PostgreSQL's certificate is not trusted, so add sslrootcert=FILE, with its authority's certificate, to DATABASE_URL.";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID")
    return "PostgreSQL's certificate is for another host name, so use that name in DATABASE_URL, or set sslmode=verify-ca.";
  if (!code && error.message.includes("does not support SSL"))
    return "PostgreSQL does not offer TLS, so turn it on there, or set sslmode=disable in DATABASE_URL.";
  if (!code && error.message.startsWith("SASL"))
    return "PostgreSQL needs a password, so put it in DATABASE_URL, as in postgres://USER:PASSWORD@HOST/NAME.";
  if (code === "28000" && error.message.includes("pg_hba.conf"))
    return "PostgreSQL's pg_hba.conf does not let this connection in, so allow it there, or add sslmode=require to DATABASE_URL.";
  if (code === "42501" || code === "3F000")
    return "The user in DATABASE_URL may not make or use Askback's tables, so make that user the database's owner.";
  if (code === "42P07")
    return "The database in DATABASE_URL has another program's tables, so give Askback an empty one.";
  return undefined;
}

export function explainPostgresError(error: unknown): unknown {
  const code = codeOf(error);
  const problem = setUpProblem(error, code);
  if (problem) return storeErrors.unavailable(problem, error);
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
