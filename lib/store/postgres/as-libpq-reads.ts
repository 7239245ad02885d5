/**
 * Makes `sslmode` mean what it does to `psql`, since that is what a host's connection URL is written for. Left alone,
 * the driver takes every mode for `verify-full`, and so refuses a private authority.
 */
export function asLibpqReads(url: string): { connectionString: string; isUnverified: boolean } {
  const query = new URLSearchParams(url.split("?").slice(1).join("?"));
  const mode = query.get("sslmode") ?? "";
  const hasAuthority = query.has("sslrootcert");
  const applies = ["prefer", "require"].includes(mode) || (mode === "verify-ca" && hasAuthority);
  if (!applies || query.has("uselibpqcompat")) return { connectionString: url, isUnverified: false };
  return { connectionString: `${url}&uselibpqcompat=true`, isUnverified: mode === "prefer" || !hasAuthority };
}
