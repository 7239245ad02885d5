import { betterAuth } from "better-auth";
import { APIError } from "better-auth/api";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { LIMITS } from "@/lib/protocol/limits";
import type { Logger } from "@/lib/runtime/logger";
import type { Sql } from "@/lib/store/database";
import { LOCAL_OWNER } from "@/lib/store/store";

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret: string | undefined;
  name: string;
}

interface AuthOptions {
  publicUrl: string | undefined;
  secret: string;
  oidc: OidcSettings | undefined;
  signUp: () => Promise<{ open: boolean; first: boolean }>;
}

const oidcPlugin = ({ issuer, clientId, clientSecret }: OidcSettings) =>
  genericOAuth({
    config: [
      {
        providerId: "oidc",
        discoveryUrl: `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
        clientId,
        clientSecret,
        scopes: ["openid", "email", "profile"],
        pkce: true,
        mapProfileToUser: ({ name, email }) => ({ name: name ?? email ?? undefined }),
      },
    ],
  });

export function createAuth({ db, dialect }: Sql, logger: Logger, { publicUrl, secret, oidc, signUp }: AuthOptions) {
  return betterAuth({
    database: { db, type: dialect, transaction: false },
    secret,
    // The server has already refused any Host or Origin that is not its own.
    baseURL: publicUrl ?? { allowedHosts: ["*"], protocol: "http" },
    advanced: { cookiePrefix: "askback", disableCSRFCheck: true, ipAddress: { disableIpTracking: true } },
    // Its own limit goes by a header that a client can forge. create-accounts.ts limits attempts instead.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    // Its messages can hold an email address.
    logger: { level: "error", log: () => logger.warn("A sign-in was refused or failed") },
    onAPIError: { errorURL: "/sign-in" },
    emailAndPassword: { enabled: true, minPasswordLength: LIMITS.minPasswordChars },
    user: { modelName: "auth_users" },
    session: { modelName: "auth_sessions", expiresIn: 30 * 24 * 3600, disableSessionRefresh: true },
    // Email addresses are not verified, so a matching one is no proof that two accounts are one person's.
    account: { modelName: "auth_accounts", encryptOAuthTokens: true, accountLinking: { enabled: false } },
    verification: { modelName: "auth_verifications" },
    plugins: oidc ? [oidcPlugin(oidc)] : [],
    databaseHooks: {
      user: {
        create: {
          async before(user) {
            const { open, first } = await signUp();
            if (!open)
              throw new APIError("FORBIDDEN", {
                code: "sign_up_closed",
                message: "Sign-up is closed. Ask the admin to open it.",
              });
            // The local user's id makes it the admin and gives it that user's data. Of two at once, the key lets in one.
            return { data: first ? { ...user, id: LOCAL_OWNER } : user };
          },
        },
      },
    },
  });
}
