import { AFTER_A_SUBJECT, FUNCTION_WORDS } from "../text/function-words";
import type { Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import { BEFORE_A_ZIP, NOT_POSTCODES, POSTCODE_AREAS, ZIP_STATES } from "./postal-areas";

export interface PostalCode {
  country: "US" | "GB";
  /** The code, if it is whole enough to look up. "SE15" is not. */
  whole?: string;
  /** The id of a ZIP code's state. */
  state?: string;
}

function zipAt(tokens: Token[], at: number, { key, gap }: Token, afterPlace: boolean): PostalCode | undefined {
  if (!/^\d{5}$/.test(key) || /[$£€#.]$/.test(gap)) return undefined;
  const [before = "", verb = ""] = [tokens[at - 1]?.key, tokens[at - 2]?.key];
  const next = tokens[at + 1];
  const labelled = before.startsWith("zip") || verb === "zip" || Boolean(next?.key.startsWith("zip"));
  // "In 12500 homes" is a count, and "at 12500 Elm Street" is a house.
  const counts =
    next?.gap === " " && (next.key === "of" || !(FUNCTION_WORDS.has(next.key) || AFTER_A_SUBJECT.has(next.key)));
  const round = key.endsWith("000");
  const located = afterPlace || BEFORE_A_ZIP.has(before) || (before === "at" && /^(?:live|living)$/.test(verb));
  const livesIn = before === "in" && /^(?:live|living|here)$/.test(verb);
  if (!labelled && (!located || round || (counts && !livesIn))) return undefined;
  const state = ZIP_STATES.findLast(({ from }) => from <= key)?.state;
  return state === "-" ? undefined : { country: "US", whole: key, state: `state:US.${state}` };
}

function postcodeAt(tokens: Token[], at: number, { key }: Token): PostalCode | undefined {
  const [, outward = "", area = "", joined] = /^(([a-z]{1,2})\d[a-z\d]?)(\d[a-z]{2})?$/.exec(key) ?? [];
  if (!POSTCODE_AREAS.has(area)) return undefined;
  const next = tokens[at + 1];
  // "The M25 2nd exit" and "the M6 5pm queue" hold no postcode.
  const inward = joined ?? (next?.gap === " " && /^\d[abd-hjlnp-uw-z]{2}$/.test(next.key) ? next.key : undefined);
  if (inward && !/^(?:1st|2nd|3rd|\dth)$/.test(inward))
    return { country: "GB", whole: `${outward} ${inward}`.toUpperCase() };
  // "Near M25" is by a motorway, and only central London has districts that end in a letter.
  const located = /^(?:in|postcode)$/.test(tokens[at - 1]?.key ?? "");
  const exists = /\d$|^(?:ec|wc|sw|w)\d/.test(outward) && !NOT_POSTCODES.has(outward);
  return located && exists ? { country: "GB" } : undefined;
}

/** The first ZIP code or British postcode in a text. `places` are its place names, which a ZIP code may follow. */
export function findPostalCode(tokens: Token[], places: Span[]): PostalCode | undefined {
  const afterPlaces = new Set(places.map(({ end }) => end));
  for (const [at, token] of tokens.entries()) {
    const code = zipAt(tokens, at, token, afterPlaces.has(at)) ?? postcodeAt(tokens, at, token);
    if (code) return code;
  }
  return undefined;
}
