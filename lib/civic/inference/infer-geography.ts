import { DEFAULT_COUNTRY } from "../countries/packs";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import { cityAndState } from "../places/city-and-state";
import { lookUpPlace } from "../places/look-up-place";
import { CITY_MATTERS, LOCATIVES, STATE_MATTERS } from "../places/mention-words";
import { ENGLISH_SPEAKING } from "../places/place-names";
import { rankAreas } from "../places/rank-areas";
import type { Prediction } from "./classifier";
import type { Signs } from "./gather-signs";
import { WASHINGTON } from "./terms";

export interface Home {
  country: string | undefined;
  area: Area | null;
  /** The towns that a saved name could mean, when it does not say which. */
  namesakes?: Area[];
}

export interface Geography {
  /** The country of those who decide. */
  country: string;
  /** The place that the complaint is about, then any of the same name that could be meant. */
  places: Area[];
  /** Whether the place is written in the text, and not merely where a named body is. */
  named: boolean;
  /** It asks one country to act on another. */
  foreign: boolean;
}

/** How sure the classifier must be that a complaint about another country is foreign policy. */
const FOREIGN = { withTerm: 0.2, withTopic: 0.8, otherwise: 0.45 };
const TELLS_CITY_FROM_STATE = 0.9;
const SIZE = { city: 0, county: 1, state: 2, country: 3 };

/** The countries that the wording implies, most supported first. */
function impliedCountries(signs: Signs, home: Home, weak: boolean): string[] {
  const lists = signs.terms.flatMap(({ value }) =>
    value.countries && Boolean(value.weak) === weak ? [value.countries] : [],
  );
  if (!weak) {
    const certain = [signs.markedCountry, ...signs.organizations.map(({ value }) => value.country)];
    lists.push(...certain.flatMap((country) => (country ? [[country]] : [])));
  }
  const votes = new Map<string, number>();
  for (const countries of lists) {
    for (const [rank, country] of countries.entries()) {
      const bonus = (country === home.country ? 0.02 : 0) + (rank === 0 ? 0.01 : 0);
      votes.set(country, (votes.get(country) ?? 0) + 1 + bonus);
    }
  }
  return [...votes].sort((a, b) => b[1] - a[1]).map(([country]) => country);
}

/** Each name's places, read in the light of the other names. The smallest, and one after "in", come first. */
function rankMentions(atlas: Atlas, { mentions, tokens, postalCode }: Signs, home: Home, implied: string[]): Area[][] {
  const writer = atlas.gazetteer.byId(postalCode?.state ?? "") ?? home.area;
  const alone = mentions.map(({ areas }) => rankAreas(areas, { countries: implied, homeCountry: home.country }));
  const settled = [...new Set(alone.flatMap((areas) => (areas.length === 1 ? areas : [])))];
  return mentions
    .map(({ areas, start }) => {
      const others = settled.filter((area) => !areas.includes(area));
      const ranked = rankAreas(areas, {
        countries: others.length > 0 ? others.map((area) => area.country) : implied,
        near: writer ? [...others, writer] : others,
        homeCountry: home.country,
      });
      const located = LOCATIVES.has(tokens[start - 1]?.key ?? "");
      return { ranked, order: SIZE[ranked[0]?.level ?? "country"] - (located ? 0.5 : 0) };
    })
    .sort((a, b) => a.order - b.order)
    .map(({ ranked }) => ranked);
}

/** The place that a named body or a term such as "Holyrood" belongs to. */
function impliedPlace(atlas: Atlas, { organizations, terms }: Signs): Area[] {
  const bodies = organizations.map(({ value: { place, country } }) => ({ place, countries: country ? [country] : [] }));
  const source = [...bodies, ...terms.map(({ value }) => value)].find(({ place }) => place);
  return source?.place ? lookUpPlace(atlas, source.place, { countries: source.countries }).slice(0, 1) : [];
}

/** Which is meant by a name such as New York. It is both, the likelier first, if nothing in the complaint tells. */
function cityOrState({ city, state }: { city: Area; state: Area }, signs: Signs, { scope }: Prediction): Area[] {
  const { terms, organizations, topics, tokens, mentions, postalCode } = signs;
  const ranked = scope.local > 0.5 ? [city, state] : [state, city];
  const levels = new Set([...terms, ...organizations].map(({ value }) => value.scope));
  if (levels.has("state") !== levels.has("local")) return [levels.has("state") ? state : city];
  if (topics[0]?.level === "local" || tokens.some(({ key }) => CITY_MATTERS.has(key))) return [city];
  if (terms.some(({ value }) => value.lawmaking) || tokens.some(({ key }) => STATE_MATTERS.has(key))) return [state];
  const told = levels.has("national") || mentions.length > 1 || postalCode !== undefined || signs.parties.length > 0;
  return told || Math.max(scope.local, scope.state) > TELLS_CITY_FROM_STATE ? ranked.slice(0, 1) : ranked;
}

/** The country is the first of: one named in the text, one that its terms imply, the writer's, and the US. */
export function inferGeography(atlas: Atlas, signs: Signs, prediction: Prediction, home: Home): Geography {
  const implied = impliedCountries(signs, home, false);
  const hinted = home.country ? [] : impliedCountries(signs, home, true);
  const mentioned = rankMentions(atlas, signs, home, implied.length > 0 ? implied : hinted);
  const bests = mentioned.flatMap((areas) => areas.slice(0, 1));
  const namedCountries = bests.filter(({ level }) => level === "country").map(({ country }) => country);
  const unnamed = implied[0] ?? home.country ?? hinted[0] ?? DEFAULT_COUNTRY;

  // In "Congress must stop arming X" the named country is what the complaint is about, and not who decides.
  const actor = namedCountries.find((country) => ENGLISH_SPEAKING.has(country) || country === home.country) ?? unnamed;
  const abroad = mentioned.find(([area]) => area && area.country !== actor);
  const addressesActor =
    namedCountries.includes(actor) ||
    (signs.terms.some(({ value }) => value.scope === "national" && value.countries?.length === 1 && !value.weak) &&
      implied[0] === actor);
  const hasForeignTerm = signs.terms.some(({ value }) => value.foreign);
  const odds = prediction.scope.international;
  // A complaint about a country's roads or rents is likelier to come from someone who lives there.
  const needed = hasForeignTerm ? FOREIGN.withTerm : signs.topics.length > 0 ? FOREIGN.withTopic : FOREIGN.otherwise;
  const elsewhere = abroad?.[0] && !ENGLISH_SPEAKING.has(abroad[0].country);
  if (abroad && (addressesActor ? hasForeignTerm || odds > FOREIGN.withTerm : elsewhere && odds > needed)) {
    return { country: actor, places: abroad.slice(0, 1), named: true, foreign: true };
  }

  const country = addressesActor ? actor : (namedCountries[0] ?? bests[0]?.country ?? unnamed);
  const places = mentioned.find(([area]) => area && area.country === country && area.level !== "country");
  if (places?.[0]?.id === WASHINGTON && !signs.tokens.some(({ bare }) => bare === "state" || bare === "wa")) {
    if (prediction.scope.national > 0.5) return { country, places: [], named: true, foreign: false };
    // With nothing else to go by, it could be the state or the capital.
    const capital = mentioned.length === 1 && !home.area ? lookUpPlace(atlas, "DC", {}).slice(0, 1) : [];
    return { country, places: [places[0], ...capital], named: true, foreign: false };
  }
  const pair = cityAndState(places ?? []);
  if (pair) return { country, places: cityOrState(pair, signs, prediction), named: true, foreign: false };
  if (places) return { country, places, named: true, foreign: false };
  const around = impliedPlace(atlas, signs).filter((area) => area.country === country);
  return { country, places: around, named: around.length === 0 && namedCountries.includes(country), foreign: false };
}
