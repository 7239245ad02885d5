const LONGEST = 60;

/** A person's text, short and printable enough to stand in a message. */
export function quote(text: string): string {
  const shown = text
    .slice(0, LONGEST)
    .toWellFormed()
    .replace(/\p{Cc}/gu, " ");
  return `"${shown.trim()}${text.length > LONGEST ? "…" : ""}"`;
}
