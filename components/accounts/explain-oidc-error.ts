import type { TextKey } from "@/lib/client/text/screen-text";
import { t } from "@/lib/client/text/t";

const CLIENT_REFUSED = "sign_in.error.client_refused";
const STALE = "sign_in.error.stale";
const PROVIDER_DOWN = "sign_in.error.provider_down";

/** The codes of OAuth 2, of better-auth and of lib/accounts. */
const CAUSES = new Map(
  Object.entries<TextKey>({
    sign_up_closed: "sign_in.error.closed",
    invitation_ended: "sign_in.error.invitation_ended",
    account_disabled: "sign_in.error.disabled",
    account_not_linked: "sign_in.error.not_linked",
    access_denied: "sign_in.error.denied",
    invalid_client: CLIENT_REFUSED,
    unauthorized_client: CLIENT_REFUSED,
    invalid_grant: "sign_in.error.code_refused",
    invalid_scope: "sign_in.error.scopes_refused",
    email_not_found: "sign_in.error.no_email",
    issuer_mismatch: "sign_in.error.other_issuer",
    unable_to_get_user_info: "sign_in.error.no_proof",
    state_mismatch: STALE,
    state_not_found: STALE,
    server_error: PROVIDER_DOWN,
    temporarily_unavailable: PROVIDER_DOWN,
  }),
);

/** The code comes from the address bar, so it is never shown itself. */
export const explainOidcError = (code: string): string => t(CAUSES.get(code) ?? "sign_in.error.unknown");
