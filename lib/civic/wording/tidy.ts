import { findNames } from "../countries/find-names";
import type { Reading } from "../inference/reading";
import { fold } from "../text/fold";
import { isShouted } from "../text/is-shouted";
import { tokenize } from "../text/tokenize";

/** Gives their capitals back to the words of `names` that stand in a text in lower case. */
function withCapitals(text: string, names: string[]): string {
  const tokens = tokenize(text);
  let mended = text;
  for (const parts of [...names, ...findNames(tokens).map(({ value }) => value.name)].map(tokenize)) {
    for (const start of tokens.keys()) {
      if (!parts.every((part, at) => tokens[start + at]?.bare === part.bare)) continue;
      for (const [at, { raw }] of parts.entries()) {
        const { index = 0 } = tokens[start + at] ?? {};
        if (mended.startsWith(raw.toLowerCase(), index))
          mended = mended.slice(0, index) + raw + mended.slice(index + raw.length);
      }
    }
  }
  return mended;
}

/** The writer's words on one printable line, opening with a capital, not shouting, and with no word changed. */
export function tidy(text: string, { location, account }: Pick<Reading, "location" | "account">): string {
  const line = text
    .toWellFormed()
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .replace(/([!?])[!?]+/g, "$1")
    .trim();
  const names = [location.value?.name, location.value?.state?.name].filter((name) => name !== undefined);
  const calm = withCapitals(
    isShouted(line) || (!/\p{Ll}/u.test(line) && isShouted(account.text)) ? line.toLowerCase() : line,
    names,
  );
  // In Italian, "i" is an article.
  const spelt = account.language === "it" ? calm : calm.replace(/(?<=^| )i(?= |['’])/g, "I");
  return spelt.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
}

export function withoutStop(text: string): string {
  let end = text.length;
  while (end > 1 && " .,;:!-–—".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export const withStop = (text: string): string => (/[.!?…。！？।]["”’)]?$/.test(text) ? text : `${withoutStop(text)}.`);

export const mentions = (text: string, name: string): boolean =>
  ` ${fold(text.replace(/['’]s\b/g, ""))} `.includes(` ${fold(name.replace(/['’]s\b/g, ""))} `);
