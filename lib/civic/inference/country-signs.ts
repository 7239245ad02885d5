import { findNames, type KnownName } from "../countries/find-names";
import type { PostalCode } from "../countries/pack";
import { DEFAULT_COUNTRY, PACKS, packOf } from "../countries/packs";
import type { Atlas } from "../places/atlas";
import { countryChances, EVERY_TEXT, wordsOf } from "../places/dialects";
import type { Mention } from "../places/find-mentions";
import type { Hints } from "../places/rank-areas";
import type { Home } from "./find-home";
import type { BlamedParty } from "./find-party";
import type { TaggedText } from "./tagged-text";

/** The wording alone never makes a country less likely than this, and says nothing of one that has no training text. */
const SUITS = { least: 0.02, unknown: 0.5 };
/** The wording must favour another country by this much to outweigh the one that is assumed. */
const LEAN = 1.2;

interface Found {
  mentions: Mention[];
  party: BlamedParty | undefined;
  postalCode: PostalCode | undefined;
  home: Home;
}

interface CountrySigns {
  hints: Hints;
  /** The country whose own body is blamed, as Congress is. */
  addressed: string | undefined;
  /** The best guess at who decides, if no place tells. */
  country: string;
}

/** The countries that these names point to. A company with no place, or a name that countries share, points to none. */
const telling = (names: KnownName[]) =>
  names
    .filter(
      ({ kind, name, country, place }) =>
        (kind !== "corporate" || place) && names.every((other) => other.name !== name || other.country === country),
    )
    .map(({ country }) => country);

/** What says which country a complaint is from, apart from its place: exact names and signs, the saved place, then its wording. */
export function countrySigns({ dialects }: Atlas, { text, words }: TaggedText, found: Found): CountrySigns {
  const { mentions, party, postalCode, home } = found;
  const chances = countryChances(dialects, wordsOf(words));
  const usual = countryChances(dialects, [EVERY_TEXT]);
  const lifts = new Map([...chances].map(([country, chance]) => [country, chance / (usual.get(country) ?? 1)]));
  const most = Math.max(...lifts.values());
  const suits = (country: string) => Math.max(SUITS.least, (lifts.get(country) ?? most * SUITS.unknown) / most);

  const odds = (country: string) =>
    Number(country === home.country) + ((chances.get(country) ?? 0) * (country === DEFAULT_COUNTRY ? LEAN : 1)) / LEAN;
  const likeliestFirst = (countries: string[]) => [...new Set(countries)].sort((a, b) => odds(b) - odds(a));
  const names = findNames(words).map(({ value }) => value);
  const [addressed] = likeliestFirst(telling(party?.known ?? []));
  const signs = PACKS.filter(({ currencySign }) => currencySign && text.includes(currencySign));
  const exact = likeliestFirst([...telling(names), ...signs.map(({ country }) => country)]);
  const countries = [...new Set([postalCode?.country, addressed, ...exact].filter((code) => code !== undefined))];
  const written = mentions
    .flatMap(({ areas, isName }) => (isName ? areas : []))
    .flatMap(({ level, country }) => (level === "country" && packOf(country) ? [country] : []));

  const weaker = [written, names.map(({ country }) => country), [...chances.keys()]].flatMap(likeliestFirst);
  return {
    hints: { countries, homeCountry: home.country, suits },
    addressed,
    country: countries[0] ?? home.country ?? weaker[0] ?? DEFAULT_COUNTRY,
  };
}
