import { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";

const TIMEOUT_MS = 10_000;

const discoverySchema = z.object({
  token_endpoint: z.string(),
  token_endpoint_auth_methods_supported: z.array(z.string()).optional().catch(undefined),
});
export type Discovery = z.infer<typeof discoverySchema>;

export const discoveryUrl = (issuer: string) => `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;

/** `fetch` says only "fetch failed", and keeps a code such as ECONNREFUSED or CERT_HAS_EXPIRED in the cause. */
export function networkCause(error: unknown): string {
  if (!(error instanceof Error)) return "unknown";
  if (error.cause instanceof Error) return networkCause(error.cause);
  return "code" in error && typeof error.code === "string" ? error.code : error.message;
}

/** What the provider says of itself. A failure names its cause, which better-auth's own reading of it leaves out. */
export async function discover(issuer: string): Promise<Discovery> {
  const fail = (cause: string) =>
    new AppError("unavailable", `Single sign-on cannot start, because its provider ${cause}. Check OIDC_ISSUER.`);
  const response = await fetch(discoveryUrl(issuer), { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((error) => {
    throw fail(`cannot be reached (${networkCause(error)})`);
  });
  const { data } = discoverySchema.safeParse(await response.json().catch(() => null));
  if (!response.ok) throw fail(`answered the request for its configuration with status ${response.status}`);
  if (!data) throw fail("sent something that is not an OpenID configuration");
  return data;
}
