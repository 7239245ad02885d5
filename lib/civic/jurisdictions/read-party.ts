import { findNames, type KnownName } from "../countries/find-names";
import { fold } from "../text/fold";
import { tokenize } from "../text/tokenize";
import { wordSet } from "../text/word-set";

const LONGEST_NAME = 80;
const ARTICLE =
  /^(?:(?:the|a|an|my|our|your|his|her|their|this|that|these|those|le|la|les|mon|ma|mes|notre|nos) |l['’])/i;

/** A capitalised word is taken as a name, except for these, which often just start a sentence. */
const KINDS_OF_PARTY = wordSet(`
  landlord landlady owner manager management boss employer company business corporation firm bank lender insurer
  insurance airline provider utility store shop supermarket restaurant developer contractor school university college
  hospital clinic doctor gp surgery union hoa association charity church club board district property water energy power
  electric gas bus train phone internet drug oil tech big local private they propriétaire
  police department authority agency commission office housing city county state hall health planning transit public works parks
`);

/** The blamed party, as far as its words alone tell. */
export interface Party {
  /** Its proper name. "My landlord" has none. */
  name: string | undefined;
  /** What a pack knows of it. */
  known: KnownName | undefined;
  /** The folded names under which a table may have it. */
  keys: string[];
}

const isKind = (word: string) =>
  [word, word.replace(/s$/, ""), word.replace(/ies$/, "y")].some((form) => KINDS_OF_PARTY.has(form));

function properName(written: string, bare: string): string | undefined {
  const words = bare.toLowerCase().split(" ");
  if (!/\p{L}/u.test(bare) || words.every(isKind)) return undefined;
  if (/\p{Lu}/u.test(bare)) return bare;
  // In lower case, "the letting agent" and "greedy landlords" are no names, but "zorbix" is.
  if (bare !== written || isKind(words.at(-1) ?? "")) return undefined;
  return bare.replace(/(?<=^| )\p{Ll}/gu, (initial) => initial.toUpperCase());
}

export function readParty(party: string | null, country: string): Party {
  const written = (party ?? "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, LONGEST_NAME)
    .toWellFormed();
  const bare = written.replace(ARTICLE, "");
  const tokens = tokenize(written);
  // "NHS Lothian" and "Delta Dental" hold a known name, but are something else.
  const whole = findNames(tokens).filter(({ start, end }) =>
    tokens.every((token, at) => (start <= at && at < end) || !token.capital || (at === 0 && bare !== written)),
  );
  const known = (whole.find(({ value }) => value.country === country) ?? whole[0])?.value;
  const isOrganization = known && known.kind !== "seat" && known.kind !== "scheme";
  const name = known ? (isOrganization ? known.name : undefined) : properName(written, bare);
  return { name, known, keys: [bare, known?.name ?? ""].map(fold).filter(Boolean) };
}

/** Whether a title such as "Chicago Transit Authority (CTA)" is the party's, by its long or its short name. */
export const isCalled = (title: string, { keys }: Party): boolean =>
  [title, ...title.split(/[()]/)].some((name) => keys.includes(fold(name)));
