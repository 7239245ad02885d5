/** The language chosen in Settings. It is a cookie so that the server can draw the very first paint in it. */
const LANGUAGE_COOKIE = "askback-language";

const YEAR_SECONDS = 365 * 86_400;

/** Empty while the page follows the browser's language. */
export const chosenLanguage = (cookies: string): string =>
  new RegExp(`(?:^|; *)${LANGUAGE_COOKIE}=(\\w+)`).exec(cookies)?.[1] ?? "";

export function saveLanguage(locale: string) {
  document.cookie = `${LANGUAGE_COOKIE}=${locale}; path=/; max-age=${locale ? YEAR_SECONDS : 0}; samesite=lax`;
}
