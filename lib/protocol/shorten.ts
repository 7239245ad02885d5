/** `text` on one line and in at most `max` characters, cut between words where it has any. */
export function shorten(text: string, max: number): string {
  const line = text
    .trimStart()
    .slice(0, max * 8)
    .replace(/\s+/g, " ")
    .trim();
  if (line.length <= max) return line;
  const cut = line.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "");
  const space = cut.lastIndexOf(" ");
  return `${space > max / 2 ? cut.slice(0, space) : cut}…`;
}
