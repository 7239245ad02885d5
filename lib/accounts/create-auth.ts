import { betterAuth } from "better-auth";
import { getOAuthState } from "better-auth/api";
import { LIMITS } from "@/lib/protocol/limits";
import type { Logger } from "@/lib/runtime/logger";
import type { Sql } from "@/lib/store/database";
import { LOCAL_OWNER } from "@/lib/store/store";
import type { Oidc } from "./create-oidc";
import type { Doorkeeper } from "./doorkeeper";
import { redact } from "./redact";

interface AuthOptions {
  publicUrl: string | undefined;
  secret: string;
  oidc: Oidc | undefined;
  door: Doorkeeper;
}

export function createAuth({ db, dialect }: Sql, logger: Logger, { publicUrl, secret, oidc, door }: AuthOptions) {
  return betterAuth({
    database: { db, type: dialect, transaction: false },
    secret,
    // The server has already refused any Host or Origin that is not its own.
    baseURL: publicUrl ?? { allowedHosts: ["*"], protocol: "http" },
    advanced: { cookiePrefix: "askback", disableCSRFCheck: true, ipAddress: { disableIpTracking: true } },
    // Its own limit goes by a header that a client can forge. create-accounts.ts limits attempts instead.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: {
      level: "error",
      log: (_level, message) => logger.warn({ cause: redact(String(message)) }, "A sign-in was refused or failed"),
    },
    onAPIError: { errorURL: "/sign-in" },
    emailAndPassword: { enabled: true, minPasswordLength: LIMITS.minPasswordChars },
    user: {
      modelName: "auth_users",
      additionalFields: { disabled_at: { type: "string", required: false, input: false } },
    },
    session: { modelName: "auth_sessions", expiresIn: 30 * 24 * 3600, disableSessionRefresh: true },
    // Email addresses are not verified, so a matching one is no proof that two accounts are one person's.
    account: { modelName: "auth_accounts", encryptOAuthTokens: true, accountLinking: { enabled: false } },
    verification: { modelName: "auth_verifications" },
    plugins: oidc ? [oidc.plugin] : [],
    databaseHooks: {
      user: {
        create: {
          async before(user, context) {
            const request: { invite?: unknown } = (await getOAuthState()) ?? (context?.body as object);
            const { first } = await door.admitNewcomer(request.invite);
            // The local user's id makes it the admin and gives it that user's data. Of two at once, the key lets in one.
            return { data: first ? { ...user, id: LOCAL_OWNER } : user };
          },
        },
      },
      session: { create: { before: ({ userId }) => door.admitMember(userId) } },
    },
  });
}
