import { randomBytes } from "node:crypto";
import type { Person } from "@/lib/protocol/accounts";
import { AppError } from "@/lib/protocol/app-error";
import type { User } from "@/lib/protocol/session";
import { signInPath } from "@/lib/protocol/sign-in-path";
import type { Logger } from "@/lib/runtime/logger";
import type { Sql } from "@/lib/store/database";
import { ownerOfApiKey } from "@/lib/store/queries/api-keys";
import { invitationQueries } from "@/lib/store/queries/invitations";
import { upkeepQueries } from "@/lib/store/queries/upkeep";
import { userQueries } from "@/lib/store/queries/users";
import { LOCAL_OWNER, SERVER_OWNER, storeFor } from "@/lib/store/store";
import { CLIENT_ADDRESS_HEADER, type AccountManager, type Accounts, type Identity } from "./accounts";
import { authFailure } from "./auth-failure";
import { createAuth } from "./create-auth";
import { createOidc, type OidcSettings } from "./create-oidc";
import { doorkeeper } from "./doorkeeper";
import { sharedRateLimiter } from "./rate-limiter";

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

type UserRow = Omit<User, "admin"> & { disabled_at?: string | null };

const toUser = ({ id, name, email }: UserRow): User => ({ id, name, email, admin: id === LOCAL_OWNER });
const toPerson = (row: UserRow): Person => ({ ...toUser(row), disabled: Boolean(row.disabled_at) });

/** Disabling deletes sign-ins and keys. This also stops one that was being made at that moment. */
const toIdentity = (row: UserRow, byApiKey: boolean) => (row.disabled_at ? null : { user: toUser(row), byApiKey });

/** Made once and kept in the database, so that every server and every restart signs cookies alike. */
async function storedSecret(sql: Sql): Promise<string> {
  const { settings } = storeFor(sql, SERVER_OWNER);
  await settings.setIfMissing("auth_secret", randomBytes(32).toString("hex"));
  return String((await settings.all()).auth_secret);
}

export async function createAccounts(sql: Sql, logger: Logger, options: AccountSettings): Promise<Accounts> {
  const users = userQueries(sql);
  const { settings } = storeFor(sql, SERVER_OWNER);
  const invitations = invitationQueries(sql);
  const door = doorkeeper(sql);
  const sso = options.oidc && createOidc(options.oidc, logger);
  const secret = options.secret ?? (await storedSecret(sql));
  const auth = createAuth(sql, logger, { publicUrl: options.publicUrl, secret, oidc: sso, door });
  const limits = {
    cheap: sharedRateLimiter(sql, options.ratePerMinute * CHEAP_PER_COSTLY, "requests"),
    costly: sharedRateLimiter(sql, options.ratePerMinute, "messages or files"),
    email: sharedRateLimiter(sql, ATTEMPTS_PER_EMAIL, "sign-in attempts"),
    address: sharedRateLimiter(sql, ATTEMPTS_PER_ADDRESS, "sign-in attempts from one address"),
  };

  async function identify(headers: Headers): Promise<Identity | null> {
    const key = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
    const owner = key && (await ownerOfApiKey(sql, key));
    if (owner) return toIdentity(await users.get(owner), true);
    const session = headers.has("cookie") ? await auth.api.getSession({ headers }) : null;
    return session && toIdentity(session.user, false);
  }

  const manager: AccountManager = {
    async handle({ url, method, headers: given }, body) {
      await limits.address(given.get(CLIENT_ADDRESS_HEADER) ?? "");
      if (typeof body?.email === "string") await limits.email(body.email.toLowerCase());
      const headers = new Headers(given);
      headers.set("content-type", "application/json");
      headers.delete("content-length");
      const handler = () => auth.handler(new Request(url, { method, headers, body: body && JSON.stringify(body) }));
      const response = await (sso ? sso.around(url, handler) : handler());
      if (response.status >= 400) throw await authFailure(response);
      return response;
    },

    createApiKey: (user, name) => storeFor(sql, user.id).apiKeys.create(name),

    listUsers: async () => (await users.list()).map(toPerson),

    setDisabled: (userId, disabled) =>
      sql.transaction(async (tx) => {
        if (userId === LOCAL_OWNER && disabled)
          throw new AppError("conflict", "The admin's account cannot be disabled, or nobody could enable it again.");
        await userQueries(tx).setDisabled(userId, disabled);
        if (disabled) await userQueries(tx).signOutEverywhere(userId);
        return toPerson(await userQueries(tx).get(userId));
      }),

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

    invitations,

    async invite(name, headers) {
      const invitation = await invitations.create(name);
      const origin = options.publicUrl ?? headers.get("origin") ?? `http://${headers.get("host")}`;
      return { ...invitation, url: origin + signInPath({ invite: invitation.token }) };
    },

    deleteAccount: (userId) =>
      sql.transaction(async (tx) => {
        // The server's own settings have an owner too, so only the id of a real account may be erased.
        const user = toUser(await userQueries(tx).get(userId));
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
      const [identity, { open, first }] = await Promise.all([identify(headers), door.signUp()]);
      const oidc = options.oidc ? { id: "oidc", name: options.oidc.name } : null;
      return { auth: "accounts", user: identity?.user ?? null, sign_up_open: open, first_account: first, oidc };
    },
  };
}
