const MAX_URL_CHARS = 2000;

/** An address that is fit to open or to cite: HTTP or HTTPS, with no password in it. */
export function webUrl(text: unknown, base?: string): URL | undefined {
  if (typeof text !== "string" || !URL.canParse(text, base)) return undefined;
  const url = new URL(text, base);
  const isFit = /^https?:$/.test(url.protocol) && !url.username && !url.password && url.href.length <= MAX_URL_CHARS;
  return isFit ? url : undefined;
}
