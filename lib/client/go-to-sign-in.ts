const SIGN_IN = "/sign-in";

/** Loads the page afresh, so that nothing of the last person's data stays in memory. */
export function goToSignIn() {
  if (location.pathname !== SIGN_IN) location.replace(SIGN_IN);
}
