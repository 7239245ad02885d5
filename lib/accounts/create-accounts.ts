import { randomBytes } from "node:crypto";
import { AppError } from "@/lib/protocol/app-error";
import type { User } from "@/lib/protocol/session";
import type { Logger } from "@/lib/runtime/logger";
import type { Sql } from "@/lib/store/database";
import { ownerOfApiKey } from "@/lib/store/queries/api-keys";
import { upkeepQueries } from "@/lib/store/queries/upkeep";
import { userQueries } from "@/lib/store/queries/users";
import { LOCAL_OWNER, SERVER_OWNER, storeFor } from "@/lib/store/store";
import { CLIENT_ADDRESS_HEADER, type AccountManager, type Accounts, type Identity } from "./accounts";
import { authFailure } from "./auth-failure";
import { createAuth, type OidcSettings } from "./create-auth";
import { rateLimiter } from "./rate-limiter";

/** A page makes many small calls for each message that a person sends. */
const CHEAP_PER_COSTLY = 10;
const ATTEMPTS_PER_EMAIL = 10;
const ATTEMPTS_PER_ADDRESS = 120;

interface AccountSettings {
  publicUrl: string | undefined;
  secret: string | undefined;
  ratePerMinute: number;
  oidc: OidcSettings | undefined;
}

const toUser = ({ id, name, email }: Omit<User, "admin">): User => ({ id, name, email, admin: id === LOCAL_OWNER });

/** Made once and kept in the database, so that every server and every restart signs cookies alike. */
async function storedSecret(sql: Sql): Promise<string> {
  const { settings } = storeFor(sql, SERVER_OWNER);
  await settings.setIfMissing("auth_secret", randomBytes(32).toString("hex"));
  return String((await settings.all()).auth_secret);
}

export async function createAccounts(sql: Sql, logger: Logger, options: AccountSettings): Promise<Accounts> {
  const users = userQueries(sql);
  const { settings } = storeFor(sql, SERVER_OWNER);
  async function signUp() {
    const first = (await users.count()) === 0;
    return { first, open: first || (await settings.all()).sign_up_open !== false };
  }
  const auth = createAuth(sql, logger, { ...options, secret: options.secret ?? (await storedSecret(sql)), signUp });
  const limits = {
    cheap: rateLimiter(options.ratePerMinute * CHEAP_PER_COSTLY, "requests"),
    costly: rateLimiter(options.ratePerMinute, "messages or files"),
    email: rateLimiter(ATTEMPTS_PER_EMAIL, "sign-in attempts"),
    address: rateLimiter(ATTEMPTS_PER_ADDRESS, "sign-in attempts"),
  };

  async function identify(headers: Headers): Promise<Identity | null> {
    const key = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
    const owner = key && (await ownerOfApiKey(sql, key));
    if (owner) return { user: toUser(await users.get(owner)), byApiKey: true };
    const session = headers.has("cookie") ? await auth.api.getSession({ headers }) : null;
    return session && { user: toUser(session.user), byApiKey: false };
  }

  const manager: AccountManager = {
    async handle({ url, method, headers: given }, body) {
      limits.address(given.get(CLIENT_ADDRESS_HEADER) ?? "");
      if (typeof body?.email === "string") limits.email(body.email.toLowerCase());
      const headers = new Headers(given);
      headers.set("content-type", "application/json");
      headers.delete("content-length");
      const response = await auth.handler(new Request(url, { method, headers, body: body && JSON.stringify(body) }));
      if (response.status >= 400) throw await authFailure(response);
      return response;
    },

    createApiKey: (user, name) => storeFor(sql, user.id).apiKeys.create(name),

    listUsers: async () => (await users.list()).map(toUser),

    async setPassword(userId, plain) {
      await users.get(userId);
      const { internalAdapter, password: passwords } = await auth.$context;
      const password = await passwords.hash(plain);
      const hasOne = (await internalAdapter.findAccounts(userId)).some(({ providerId }) => providerId === "credential");
      if (hasOne) await internalAdapter.updatePassword(userId, password);
      else await internalAdapter.createAccount({ userId, accountId: userId, providerId: "credential", password });
      await users.signOutEverywhere(userId);
    },

    setSignUpOpen: (open) => settings.set({ sign_up_open: open }),

    deleteAccount: (user) =>
      sql.transaction(async (tx) => {
        if (user.admin && (await userQueries(tx).count()) > 1) {
          throw new AppError(
            "conflict",
            "The admin's account can be deleted only when it is the last one, or the others would have no admin.",
          );
        }
        await upkeepQueries(tx).eraseOwner(user.id);
        await userQueries(tx).remove(user.id);
      }),
  };

  return {
    identify,
    admit: (user, kind) => limits[kind](user.id),
    manager: () => manager,
    async describe(headers) {
      const [identity, { open, first }] = await Promise.all([identify(headers), signUp()]);
      const oidc = options.oidc ? { id: "oidc", name: options.oidc.name } : null;
      return { auth: "accounts", user: identity?.user ?? null, sign_up_open: open, first_account: first, oidc };
    },
  };
}
