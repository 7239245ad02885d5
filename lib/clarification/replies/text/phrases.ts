export interface Phrases {
  /** The words are exactly one of the phrases. */
  are(words: string[]): boolean;
  /** One of the phrases occurs somewhere in the words. */
  occurIn(words: string[]): boolean;
  /** How many of the first words one of the phrases covers, or 0. Earlier templates win. */
  lead(words: string[]): number;
}

/**
 * Compiles templates such as "[i] do not (care|mind)": brackets are optional, and parentheses a choice. There is no
 * repetition, so a match takes linear time.
 */
export function phrases(...templates: string[]): Phrases {
  const source = templates
    .join("|")
    .replace(/[^\s()[\]|]+/g, "$&_")
    .replace(/\s/g, "")
    .replace(/[([]/g, "(?:")
    .replaceAll("]", ")?");
  const whole = new RegExp(`^(?:${source})$`);
  const start = new RegExp(`^(?:${source})`);
  const anywhere = new RegExp(`(?:^|_)(?:${source})`);
  const line = (words: string[]) => `${words.join("_")}_`;
  return {
    are: (words) => whole.test(line(words)),
    occurIn: (words) => anywhere.test(line(words)),
    lead: (words) => (start.exec(line(words))?.[0] ?? "").split("_").length - 1,
  };
}
