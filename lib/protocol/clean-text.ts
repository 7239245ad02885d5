/** PostgreSQL cannot hold NUL, and UTF-8 cannot hold a lone surrogate. Both become U+FFFD, on either database. */
export function cleanText(text: string): string {
  return text.replaceAll("\0", "\uFFFD").toWellFormed();
}
