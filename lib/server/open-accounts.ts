import type { Accounts } from "@/lib/accounts/accounts";
import { localAccounts } from "@/lib/accounts/local-accounts";
import type { Logger } from "@/lib/runtime/logger";
import type { Sql } from "@/lib/store/database";
import type { Settings } from "./settings";

/** better-auth is large, and is loaded only when accounts are on. */
export async function openAccounts(settings: Settings, sql: Sql, logger: Logger): Promise<Accounts> {
  if (settings.AUTH !== "accounts") return localAccounts;
  const { createAccounts } = await import("@/lib/accounts/create-accounts");
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret, OIDC_NAME: name } = settings;
  return createAccounts(sql, logger, {
    publicUrl: settings.PUBLIC_URL,
    secret: settings.AUTH_SECRET,
    ratePerMinute: settings.RATE_LIMIT_PER_MINUTE,
    oidc: issuer && clientId ? { issuer, clientId, clientSecret, name } : undefined,
  });
}
