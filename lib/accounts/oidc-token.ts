import { validateAuthorizationCode } from "better-auth/oauth2";
import { z } from "zod";
import type { Discovery } from "./oidc-discovery";

/** Basic is first, since it is the standard's default. */
const WITH_SECRET = ["client_secret_basic", "client_secret_post"] as const;

export interface OidcClient {
  clientId: string;
  clientSecret: string | undefined;
}

type Grant = Pick<Parameters<typeof validateAuthorizationCode>[0], "code" | "codeVerifier" | "redirectURI">;

/** A reply of the token endpoint that is not a success, as better-auth throws it. */
export const refusalSchema = z.object({
  status: z.number(),
  error: z.string().optional().catch(undefined),
  error_description: z.string().optional().catch(undefined),
});

function methodsToTry({ clientSecret }: OidcClient, listed: string[] = []) {
  if (!clientSecret) return ["none"] as const;
  const supported = WITH_SECRET.filter((method) => listed.includes(method));
  return supported.length > 0 ? supported : WITH_SECRET;
}

/**
 * Exchanges a sign-in code for tokens. A provider lists the ways of sending a secret that it knows, but may hold each
 * client to the one that it was registered with, so a refusal of the first is followed by a try of the second.
 */
export async function exchangeCode(
  client: OidcClient,
  provider: Discovery,
  grant: Grant,
  onFailure: (method: string, error: unknown) => void,
) {
  let failure: unknown;
  for (const method of methodsToTry(client, provider.token_endpoint_auth_methods_supported)) {
    try {
      return await validateAuthorizationCode({
        ...grant,
        options: client,
        tokenEndpoint: provider.token_endpoint,
        tokenEndpointAuth: { method },
      });
    } catch (error) {
      failure = error;
      onFailure(method, error);
      const refusal = refusalSchema.safeParse(error).data;
      // The fault is then with the code or the provider, and not with how the secret was sent.
      if (!refusal || refusal.status >= 500 || refusal.error === "invalid_grant") break;
    }
  }
  throw failure;
}
