const CLIENT_REFUSED =
  "The sign-on provider refused this server's client ID or secret. Ask the admin to check OIDC_CLIENT_ID and OIDC_CLIENT_SECRET.";
const STALE = "That sign-on took too long, or began in another browser. Try again.";
const PROVIDER_DOWN = "The sign-on provider could not be reached, or failed. Try again in a moment.";

/** The codes of OAuth 2, of better-auth and of lib/accounts. */
const CAUSES = new Map(
  Object.entries({
    sign_up_closed: "Sign-up is closed. Ask the admin for an invitation.",
    invitation_ended: "That invitation has been used, revoked or has expired. Ask the admin for a new one.",
    account_disabled: "This account is disabled. Ask the admin to enable it.",
    account_not_linked: "That email already has an account here. Sign in with its password.",
    access_denied: "The sign-on was cancelled, or the provider does not let you use Askback.",
    invalid_client: CLIENT_REFUSED,
    unauthorized_client: CLIENT_REFUSED,
    invalid_grant:
      "The sign-on provider refused its own code. Try again, or ask the admin to check the redirect address.",
    invalid_scope: "The sign-on provider refused the scopes openid, email and profile. Ask the admin to allow them.",
    email_not_found: "The sign-on provider gave no email address. Ask the admin to have it share one.",
    issuer_mismatch: "The reply came from another provider than the expected one. Ask the admin to check OIDC_ISSUER.",
    unable_to_get_user_info:
      "The sign-on provider did not prove who you are, or gave no email address. The server's log has the cause.",
    state_mismatch: STALE,
    state_not_found: STALE,
    server_error: PROVIDER_DOWN,
    temporarily_unavailable: PROVIDER_DOWN,
  }),
);

/** The code comes from the address bar, so it is never shown itself. */
export const explainOidcError = (code: string): string =>
  CAUSES.get(code) ??
  "Single sign-on did not finish. Try again, or ask the admin to read the cause in the server's log.";
