import { randomBytes } from "node:crypto";
import { AppError } from "@/lib/protocol/app-error";
import { createLogger } from "@/lib/server/create-logger";
import { openAccounts } from "@/lib/server/open-accounts";
import type { Settings } from "@/lib/server/settings";
import { openDatabase } from "@/lib/store/open-database";

/** The password is made here, since one given as an argument would stay in the shell's history. */
export async function resetPassword(settings: Settings, email: string): Promise<void> {
  const logger = createLogger("silent");
  const database = await openDatabase({ dataDir: settings.DATA_DIR, databaseUrl: settings.DATABASE_URL }, logger);
  try {
    const manager = (
      await openAccounts({ ...settings, AUTH: "accounts", OIDC_ISSUER: undefined }, database, logger)
    ).manager();
    const user = (await manager.listUsers()).find((each) => each.email === email.toLowerCase());
    if (!user) throw new AppError("not_found", `There is no account for ${email}.`);
    const password = randomBytes(15).toString("base64url");
    await manager.setPassword(user.id, password);
    console.log(`The password of ${user.email} is now ${password}`);
  } finally {
    await database.close();
  }
}
