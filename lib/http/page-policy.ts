/** The Content-Security-Policy of a page. Only scripts that carry this response's nonce, or that they load, can run. */
export function pagePolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    // Maths and pop-ups are placed with style attributes.
    "style-src-attr 'unsafe-inline'",
    // An image in an answer is fetched only after a click.
    "img-src 'self' data: blob: https: http:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
