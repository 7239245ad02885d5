import type { TargetType } from "@/lib/protocol/civic";
import type { PostalCode } from "../countries/pack";
import { PACKS } from "../countries/packs";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import { findMentions, type Mention } from "../places/find-mentions";
import { findPostalCode } from "../places/find-postal-code";
import type { PhraseMatch, Span } from "../text/phrase-table";
import { type Token, tokenize } from "../text/tokenize";
import { findFrame, type Frame } from "./find-frame";
import { findLooseName } from "./find-loose-name";
import { findOrganizations, type Organization } from "./find-organizations";
import { findParties } from "./find-parties";
import { findSmallTown } from "./find-small-town";
import { findUnlistedName } from "./find-unlisted-name";
import { isPlainPhrase } from "./is-plain-phrase";
import { type Term, TERM_TABLE } from "./terms";
import { type KnownTopic, TOPIC_TABLE } from "./topics";
import type { KindOf } from "./word-kinds";

/** Everything that the word lists and the gazetteer find in a complaint. */
export interface Signs {
  tokens: Token[];
  terms: PhraseMatch<Term>[];
  organizations: PhraseMatch<Organization>[];
  parties: TargetType[];
  mentions: Mention[];
  /** The most mentioned first. */
  topics: KnownTopic[];
  /** What looks like the name of the one at fault, though no list has it. */
  unlisted: string | undefined;
  frame: Frame | undefined;
  postalCode: PostalCode | undefined;
  /** The country of a currency sign or a postcode. */
  markedCountry: string | undefined;
}

/** A long complaint says what it is about at its start, and what it wants at its end. */
const READ = { head: 4_000, tail: 2_000 };

const MARKS: [string, string][] = [
  ...PACKS.flatMap(({ currencySign, country }): [string, string][] => (currencySign ? [[currencySign, country]] : [])),
  ["₹", "IN"],
  ["₦", "NG"],
];

export const excerpt = (text: string): string =>
  text.length <= READ.head + READ.tail ? text : `${text.slice(0, READ.head)}\n${text.slice(-READ.tail)}`;

const covers = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** Howard University is not in the village of Howard, but British hospitals are named for even small towns. */
const lendsItsName = ({ population, country }: Area) => population >= 50_000 || country === "GB";

/** "Kent County Council" is the council of Kent, and not of a Kent County. */
const withoutCounty = (token: Token, at: number, tokens: Token[]): Token =>
  token.key === "county" && tokens[at + 1]?.key === "council" ? { ...token, key: "council", bare: "council" } : token;

/** "Justice for Victoria" is for a person. */
const isVictim = (tokens: Token[], { start, end }: Span) =>
  end === start + 1 && tokens[start - 2]?.key === "justice" && tokens[start - 1]?.key === "for";

function rankTopics(tokens: Token[]): KnownTopic[] {
  const counts = new Map<KnownTopic, number>();
  for (const { value, start, end } of TOPIC_TABLE.scan(tokens))
    counts.set(value, (counts.get(value) ?? 0) + end - start);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([topic]) => topic);
}

export function gatherSigns(atlas: Atlas, kindOf: KindOf, complaint: string): Signs {
  const text = excerpt(complaint);
  const tokens = tokenize(text);
  const organizations = findOrganizations(atlas, tokens).filter(
    (name) => name.value.listed || !isPlainPhrase(tokens, name, kindOf),
  );
  const listed = organizations.filter(({ value }) => value.listed);
  // "5 PM" is a time and no prime minister, and "Congress Ave" is a street.
  const terms = TERM_TABLE.scan(tokens).filter(
    (term) =>
      !listed.some((name) => covers(name, term)) &&
      !(term.value.scope && /^(?:ave|avenue|blvd|boulevard|rd|st)$/.test(tokens[term.end]?.key ?? "")) &&
      !(tokens[term.start]?.key === "pm" && /^\d/.test(tokens[term.start - 1]?.key ?? "")),
  );
  // Schools and saints' hospitals are named after people, who share their names with towns.
  const afterPeople = organizations.filter(({ value }) =>
    /^(?:St|Saint) |(?:School|Elementary|Academy)$/.test(value.name),
  );
  const taken = [...listed, ...afterPeople, ...terms];
  const found = findMentions(atlas, tokens.map(withoutCounty), taken)
    .filter((mention) => mention.areas.some(lendsItsName) || !organizations.some((name) => covers(name, mention)))
    .filter((mention) => !isVictim(tokens, mention));
  const exact = found.length > 0 ? found : findSmallTown(atlas, kindOf, tokens, taken);
  const mentions = exact.length > 0 ? exact : findLooseName(atlas, kindOf, tokens, [...taken, ...organizations]);
  const topics = rankTopics(tokens);
  const postalCode = findPostalCode(tokens, mentions);
  return {
    tokens,
    terms: terms.filter((term) => !mentions.some((mention) => covers(mention, term))),
    organizations: organizations.filter((name) => !mentions.some((mention) => covers(mention, name))),
    mentions,
    parties: findParties(tokens),
    unlisted: findUnlistedName(tokens, [...terms, ...organizations, ...mentions], kindOf),
    topics,
    frame: findFrame(tokens, topics),
    postalCode,
    markedCountry: postalCode?.country ?? MARKS.find(([mark]) => text.includes(mark))?.[1],
  };
}
