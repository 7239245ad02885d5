import type { Scope } from "@/lib/protocol/civic";
import type { CountryPack, HolderRequest } from "../countries/pack";
import { DEFAULT_COUNTRY, PACKS } from "../countries/packs";
import { listOf, PhraseTable } from "../text/phrase-table";
import { type Token, tokenize } from "../text/tokenize";
import { wordSet } from "../text/word-set";
import { findOfficeholder, governs } from "./find-officeholder";
import type { Matter, Politician, Title } from "./matter";
import { readParty } from "./read-party";

/** A name or a title is exact, so what follows from it is not asked about. */
const SURE = 0.9;
const LONGEST_NAME = 3;
/** What may stand around a name, as in "Mr Starmer" and "the Trump administration". */
const AROUND_A_NAME = wordSet(
  "the le mr mrs ms m mme sir dame dr administration admin government gouvernement office cabinet",
);

const TITLES = new Map(
  PACKS.map((pack) => [
    pack,
    new PhraseTable(
      pack.titles.flatMap((title) => listOf(title.words).map((words): [string, Title] => [words, title])),
    ),
  ]),
);

function nameIn(tokens: Token[]): string[] {
  const end = tokens.findIndex(({ key }) => key === "of" || key === "and");
  const words = tokens
    .slice(0, end < 0 ? undefined : end)
    .map(({ bare }) => bare)
    .filter((word) => !AROUND_A_NAME.has(word));
  return words.length <= LONGEST_NAME ? words : [];
}

async function findIn(
  pack: CountryPack,
  matter: Matter,
  sources: Omit<HolderRequest, "surname">,
): Promise<(Politician & { scope?: Scope }) | undefined> {
  const tokens = tokenize(matter.party ?? "");
  const match = TITLES.get(pack)?.scan(tokens)[0];
  const title = match?.value;
  const words = nameIn(tokens.slice(match?.end));
  const surname = words.at(-1);
  const holder = surname && findOfficeholder(await pack.officeholders({ ...sources, surname }), words, title, matter);
  if (holder) return { titleWord: holder.titleWord, scope: holder.scope, holder };
  return title && (!title.isShared || matter.target.value === "government")
    ? { titleWord: title.titleWord, scope: title.scope }
    : undefined;
}

function blaming<M extends Matter>(
  matter: M,
  country: string,
  { scope: level, ...politician }: Politician & { scope?: Scope },
): M {
  const sure = <T>(value: T, { confidence }: { confidence: number }) => ({
    value,
    confidence: Math.max(confidence, SURE),
  });
  const { holder } = politician;
  const { location, rivals, scope, target, home } = matter;
  const isForeignPolicy = level === "national" && scope.value === "international";
  const blamed = {
    ...matter,
    country,
    politician,
    home: home?.country === country ? home : null,
    target: sure("government" as const, target),
    scope: level && !isForeignPolicy ? sure(level, scope) : scope,
  };
  if (!holder?.place || holder.scope === "national") return blamed;
  // "Kotek" also says which Portland is meant.
  const inside = [location.value, ...rivals].find(
    (area) => area && area !== holder.place?.state && governs(holder, area),
  );
  return { ...blamed, location: sure(inside ?? holder.place, location), rivals: [] };
}

/** Works in what follows when the blamed party is a politician: "Abbott" means the government of Texas. */
export async function withPolitician<M extends Matter>(matter: M, sources: Omit<HolderRequest, "surname">): Promise<M> {
  const { party, country, location, postalCode, scope } = matter;
  const { known } = readParty(party, country);
  if (!party || (known && known.kind !== "seat")) return matter;

  const own = PACKS.filter((pack) => pack.country === country);
  const isPlaced = Boolean(location.value ?? postalCode) && scope.value !== "international";
  const others = isPlaced ? [] : PACKS.filter((pack) => pack.country !== country);
  const found = await Promise.all(
    [...own, ...others].map(async (pack) => ({ pack, politician: await findIn(pack, matter, sources) })),
  );
  // A name or a title shows the country where nothing else does. Elsewhere it only keeps a leader from being a company.
  const isAssumed = country === DEFAULT_COUNTRY && !matter.home;
  const fitting = found.filter(({ pack, politician }) => {
    const isLeader = politician?.holder !== undefined && !politician.holder.place;
    return politician && (pack.country === country || isAssumed || (isLeader && matter.target.value !== "government"));
  });
  const best = fitting.find(({ politician }) => politician?.holder) ?? fitting[0];
  return best?.politician ? blaming(matter, best.pack.country, best.politician) : matter;
}
