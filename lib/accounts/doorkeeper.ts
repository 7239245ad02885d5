import { APIError } from "better-auth/api";
import type { Sql } from "@/lib/store/database";
import { invitationQueries } from "@/lib/store/queries/invitations";
import { userQueries } from "@/lib/store/queries/users";
import { SERVER_OWNER, storeFor } from "@/lib/store/store";

const refuse = (code: string, message: string) => new APIError("FORBIDDEN", { code, message });

/** Who may sign up and who may sign in, whether by password or through OIDC. */
export function doorkeeper(sql: Sql) {
  const users = userQueries(sql);

  async function signUp() {
    const first = (await users.count()) === 0;
    return { first, open: first || (await storeFor(sql, SERVER_OWNER).settings.all()).sign_up_open === true };
  }

  return {
    signUp,

    /** An invitation is spent even while sign-up is open, so that it cannot be used again after that closes. */
    async admitNewcomer(invite: unknown): Promise<{ first: boolean }> {
      const { first, open } = await signUp();
      const hasInvite = typeof invite === "string" && invite !== "";
      if ((hasInvite && (await invitationQueries(sql).spend(invite))) || open) return { first };
      throw hasInvite
        ? refuse(
            "invitation_ended",
            "This invitation has been used, revoked or has expired. Ask the admin for a new one.",
          )
        : refuse("sign_up_closed", "Sign-up is closed. Ask the admin for an invitation.");
    },

    async admitMember(userId: string): Promise<void> {
      if ((await users.get(userId)).disabled_at)
        throw refuse("account_disabled", "This account is disabled. Ask the admin to enable it.");
    },
  };
}

export type Doorkeeper = ReturnType<typeof doorkeeper>;
