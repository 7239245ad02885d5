import { signInPath } from "@/lib/protocol/sign-in-path";
import { pageAccount } from "./page-account";

let hasSignedOut = false;

/**
 * Loads the page afresh, so that nothing of the last person's data stays in memory. Signing in leads back to this page,
 * unless the person has signed out.
 */
export function goToSignIn({ signedOut = false } = {}) {
  if (location.pathname === signInPath()) return;
  hasSignedOut ||= signedOut;
  const next = location.pathname + location.search + location.hash;
  location.replace(signInPath(hasSignedOut ? {} : { next, ended: pageAccount() !== undefined }));
}
