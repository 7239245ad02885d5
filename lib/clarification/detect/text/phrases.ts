const split = (list: string) => list.split(/,\s/).flatMap((phrase) => phrase.trim().replace(/\s+/g, " ") || []);

export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Phrases parted by a comma and a space, as one group, to use inside another pattern. A phrase may itself be a pattern. */
export const oneOf = (list: string): string => `(?:${split(list).join("|")})`;

/** Matches any of the phrases as whole words. It is for a passage's `text`, which is short and in lower case. */
export const anyOf = (list: string): RegExp => new RegExp(`(?<![^ ])${oneOf(list)}(?![^ ])`);

/** Matches a text that is one of the phrases and nothing else. */
export const wholly = (list: string): RegExp => new RegExp(`^${oneOf(list)}$`);
