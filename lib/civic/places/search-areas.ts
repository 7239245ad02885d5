import { fold } from "../text/fold";
import type { Area } from "./area";
import { BestAreas } from "./best-areas";
import type { Gazetteer } from "./gazetteer";
import { liesInStartOf } from "./lies-in";
import { nearSpellings } from "./near-spellings";
import { ENGLISH_SPEAKING } from "./place-names";
import { repeatsTown } from "./repeats-town";

export interface AreaQuery {
  q: string;
  country?: string;
  levels?: Area["level"][];
}

const RESULTS = 10;
const SHORTEST_LOOSE = 2;
const LONGEST_QUERY = 200;
/** A match's points are added to the number of digits in the population, so one point is worth ten times the people. */
const POINTS = {
  name: 3,
  stateCode: 2.3,
  alias: 1.6,
  start: 1.2,
  aliasStart: -1,
  slip: -0.8,
  region: -0.5,
  county: -0.7,
  english: 0.4,
};

type Offer = (area: Area, points: number) => void;

function prominence({ population, level, country }: Area): number {
  return (
    Math.log10(population + 1000) +
    (level === "county" ? POINTS.county : 0) +
    (ENGLISH_SPEAKING.has(country) ? POINTS.english : 0)
  );
}

function offerExactAndStarted({ names, aliases }: Gazetteer, key: string, offer: Offer): void {
  for (const name of names.keysLike(key)) {
    if (name.startsWith(key))
      for (const area of names.get(name)) offer(area, name === key ? POINTS.name : POINTS.start);
  }
  for (const area of aliases.get(key)) offer(area, POINTS.alias);
}

function offerLoose(gazetteer: Gazetteer, key: string, offer: Offer): void {
  for (const alias of key.length < SHORTEST_LOOSE ? [] : gazetteer.aliases.keysLike(key)) {
    if (alias.startsWith(key)) for (const area of gazetteer.aliases.get(alias)) offer(area, POINTS.aliasStart);
  }
  for (const { area, slips } of nearSpellings(gazetteer, key)) offer(area, POINTS.slip * slips);
}

/** The ways to read "portland me" or "Paris, Tex" as a name and the start of its region. */
function namesWithRegion(gazetteer: Gazetteer, query: string): { name: string; region: string }[] {
  const [first = "", second] = query.split(",").map(fold);
  if (first && second) return [{ name: first, region: second }];
  const words = first.split(" ");
  return [1, 2]
    .map((tail) => ({ name: words.slice(0, -tail).join(" "), region: words.slice(-tail).join(" ") }))
    .filter(({ name }) => gazetteer.names.get(name).length > 0);
}

/** Search as you type, best first. */
export function searchAreas(gazetteer: Gazetteer, { q, country, levels }: AreaQuery): Area[] {
  const query = q.slice(0, LONGEST_QUERY);
  const key = fold(query);
  if (!key) return [];

  const best = new BestAreas(RESULTS * 2);
  const offer: Offer = (area, points) => {
    if ((!country || area.country === country) && (!levels || levels.includes(area.level)))
      best.offer(area, points + prominence(area));
  };
  const search = (name: string, take: Offer) => {
    offerExactAndStarted(gazetteer, name, take);
    if (best.areas.length < RESULTS) offerLoose(gazetteer, name, take);
  };

  const state = gazetteer.statesByCode.get(key);
  if (state) offer(state, POINTS.stateCode);
  search(key, offer);
  for (const { name, region } of namesWithRegion(gazetteer, query)) {
    const inRegion = liesInStartOf(gazetteer, region);
    search(name, (area, points) => inRegion(area) && offer(area, points + POINTS.region));
  }
  const { areas } = best;
  return areas.filter((area) => !repeatsTown(area, areas)).slice(0, RESULTS);
}
