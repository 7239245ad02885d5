/**
 * The page names the account that it was loaded for. A browser's tabs share one cookie, so without this a tab that was
 * left open would save one person's text into the account of whoever signed in next.
 */
export const ACCOUNT_HEADER = "X-Askback-Account";
