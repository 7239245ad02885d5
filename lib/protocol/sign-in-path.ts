const ANY_ORIGIN = "http://askback.invalid";

interface SignInQuery {
  /** The page to open afterwards. */
  next?: string;
  invite?: string;
  /** The person was signed in, and should be told why they are asked again. */
  ended?: boolean;
}

/** `next` comes from a link that anyone can write, so only a page of this site is taken from it. */
export function pageAfterSignIn(next: string | undefined): string {
  if (!next?.startsWith("/")) return "/";
  try {
    const { origin, pathname, search, hash } = new URL(next, ANY_ORIGIN);
    const isPage = origin === ANY_ORIGIN && !/^\/(\/|api\/|v1\/|sign-in)|%2f|%5c/i.test(pathname);
    return isPage ? pathname + search + hash : "/";
  } catch {
    return "/";
  }
}

export function signInPath({ next, invite, ended }: SignInQuery = {}): string {
  const page = pageAfterSignIn(next);
  const query = String(
    new URLSearchParams({
      ...(page !== "/" && { next: page }),
      ...(invite && { invite }),
      ...(ended && { ended: "1" }),
    }),
  );
  return query ? `/sign-in?${query}` : "/sign-in";
}
