import type { Scope, TargetType } from "@/lib/protocol/civic";
import { findNames } from "../countries/find-names";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import { FUNCTION_WORDS } from "../text/function-words";
import { liesInAny, listOf, type PhraseMatch, PhraseTable } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import { wordSet } from "../text/word-set";
import { NAME_ENDINGS, ORGANIZATION_GROUPS } from "./organization-names";

export interface Organization {
  name: string;
  kind: TargetType;
  scope: Scope;
  country?: string;
  /** The name or id of the place where it is. */
  place?: string;
  /** False when only the shape of the name gave it away. Such a name may hold a place, as "Leeds University" does. */
  listed: boolean;
}

const LONGEST_NAME = 4;
/** Capitalised because they open a sentence, and no part of the name that follows. */
const OPENERS = wordSet(`
  save stop close keep fix fund tell make force ban boycott reopen rebuild protect maintain support help dear ask urge
  local public private high free clean dirty drinking tap big community state investigate require allow give end
`);

const LISTED = new PhraseTable(
  ORGANIZATION_GROUPS.flatMap(({ names, ...group }) =>
    listOf(names).flatMap((entry) => {
      const [spellings = "", place] = entry.split("@");
      const phrases = spellings.split("=");
      const organization = { ...group, name: phrases[0]?.replace("!", "") ?? "", place, listed: true };
      return phrases.map((phrase): [string, Organization] => [phrase, organization]);
    }),
  ),
);

const ENDINGS = new PhraseTable(
  NAME_ENDINGS.flatMap(([kind, endings]) => listOf(endings).map((ending): [string, TargetType] => [ending, kind])),
);

/** "University of" is enough to make a word a town's name, unless the town is tiny. */
const couldHaveUniversity = ({ population }: Area) => population >= 10_000;

const isNameWord = (token: Token | undefined) =>
  token !== undefined && token.capital && !FUNCTION_WORDS.has(token.key) && !OPENERS.has(token.key);

const isJoined = (token: Token | undefined) =>
  token !== undefined && !token.opensSentence && /^[ &.-]{1,3}$/.test(token.gap);

/** "Acme Water Company", "Mercy Hospital", "University of Vermont", and in lower case "leeds university". */
function nameAround(atlas: Atlas, tokens: Token[], ending: PhraseMatch<TargetType>): PhraseMatch<Organization> | null {
  let { start, end } = ending;
  const head = tokens[start];
  const isTown = (token: Token | undefined) =>
    token !== undefined && !atlas.ordinaryWords.has(token.key) && atlas.gazetteer.names.get(token.key).length > 0;
  const institution = ending.value === "institutional";
  if (head?.capital) {
    while (ending.start - start < LONGEST_NAME && isJoined(tokens[start]) && isNameWord(tokens[start - 1])) start--;
  } else if (institution && head?.key !== "school" && isJoined(head) && isTown(tokens[start - 1])) start--;

  if (
    head?.key === "university" &&
    tokens[end]?.key === "of" &&
    (isNameWord(tokens[end + 1]) || atlas.gazetteer.names.get(tokens[end + 1]?.key ?? "").some(couldHaveUniversity))
  ) {
    end += 2;
    while (end - ending.end <= LONGEST_NAME && isJoined(tokens[end]) && isNameWord(tokens[end])) end++;
  }
  if (start === ending.start && end === ending.end) return null;

  const words = tokens
    .slice(start, end)
    .map(({ raw }) => (raw === "of" ? raw : raw.charAt(0).toUpperCase() + raw.slice(1)));
  const name = words
    .join(" ")
    .replace(/['’]s$/, "")
    .slice(0, 80);
  const scope = ending.value === "corporate" ? "national" : "local";
  return { start, end, value: { name, kind: ending.value, scope, listed: false } };
}

/** The companies, institutions and public bodies that a text names, in order. */
export function findOrganizations(atlas: Atlas, tokens: Token[]): PhraseMatch<Organization>[] {
  const inPacks = findNames(tokens).flatMap(({ value: { kind, ...name }, ...span }) =>
    kind === "seat" || kind === "scheme" ? [] : [{ ...span, value: { ...name, kind, listed: true } }],
  );
  const others = LISTED.scan(tokens).filter(({ start }) => !liesInAny(inPacks, start));
  const listed = [...inPacks, ...others];
  const taken = new Set(listed.flatMap(({ start, end }) => tokens.slice(start, end)));
  const shaped = ENDINGS.scan(tokens)
    .flatMap((ending) => nameAround(atlas, tokens, ending) ?? [])
    .filter(({ start, end }) => !tokens.slice(start, end).some((token) => taken.has(token)));
  // Of "Acme Water" and "Acme Water Company", the longer is kept.
  const longest = shaped.filter(({ start }, index) => shaped[index + 1]?.start !== start);
  return [...listed, ...longest].sort((a, b) => a.start - b.start);
}
