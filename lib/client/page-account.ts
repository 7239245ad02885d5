/** The account that this page was loaded for, which the root layout writes. It never changes without a new load. */
export const pageAccount = (): string | undefined => document.documentElement.dataset.account;

/** Where the browser keeps something that belongs to this page's account, and that no other account is shown. */
export const accountKey = (name: string) => `askback:account:${pageAccount() ?? ""}:${name}`;
