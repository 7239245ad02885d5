import { AppError } from "@/lib/protocol/app-error";
import { LOCAL_OWNER } from "@/lib/store/store";
import type { Accounts } from "./accounts";

const user = { id: LOCAL_OWNER, name: "You", email: null, admin: true };

/** The default: whoever can reach the server is its one user. */
export const localAccounts: Accounts = {
  identify: () => Promise.resolve({ user, byApiKey: false }),
  admit() {},
  describe: () => Promise.resolve({ auth: "local", user, sign_up_open: false, first_account: false, oidc: null }),
  manager() {
    throw new AppError("not_found", "Accounts are off. Start Askback with AUTH=accounts to use them.");
  },
};
