import { fold } from "../text/fold";
import type { Area } from "./area";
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
const LONGEST_QUERY = 200;
/** A match's points are added to the number of digits in the population, so one point is worth ten times the people. */
const POINTS = { name: 3, alias: 1.6, start: 1.2, aliasStart: -1, slip: -0.8, county: -0.7, english: 0.4 };

type Scores = Map<Area, number>;

function score(gazetteer: Gazetteer, key: string, fits: (area: Area) => boolean): Scores {
  const scores: Scores = new Map();
  const offer = (area: Area, points: number) => {
    if (!fits(area)) return;
    const total =
      points +
      Math.log10(area.population + 1000) +
      (area.level === "county" ? POINTS.county : 0) +
      (ENGLISH_SPEAKING.has(area.country) ? POINTS.english : 0);
    if (total > (scores.get(area) ?? -Infinity)) scores.set(area, total);
  };

  for (const name of gazetteer.names.keysLike(key)) {
    if (!name.startsWith(key)) continue;
    for (const area of gazetteer.names.get(name)) offer(area, name === key ? POINTS.name : POINTS.start);
  }
  for (const area of gazetteer.aliases.get(key)) offer(area, POINTS.alias);
  if (scores.size >= RESULTS) return scores;

  for (const alias of gazetteer.aliases.keysLike(key)) {
    if (alias.startsWith(key)) for (const area of gazetteer.aliases.get(alias)) offer(area, POINTS.aliasStart);
  }
  for (const { area, slips } of nearSpellings(gazetteer, key)) offer(area, POINTS.slip * slips);
  return scores;
}

/** Reads "portland me" or "Paris, Tex" as a name and the start of its region. */
function scoreWithRegion(gazetteer: Gazetteer, query: string, fits: (area: Area) => boolean): Scores {
  const [first = "", second = ""] = query.split(",").map(fold);
  const words = first.split(" ");
  const splits = second
    ? [[first, second]]
    : [1, 2].map((tail) => [words.slice(0, -tail).join(" "), words.slice(-tail).join(" ")]);
  for (const [name, region] of splits) {
    if (!name || !region || (!second && gazetteer.names.get(name).length === 0)) continue;
    const inRegion = liesInStartOf(gazetteer, region);
    const scores = score(gazetteer, name, (area) => fits(area) && inRegion(area));
    if (scores.size > 0) return scores;
  }
  return new Map();
}

/** Search as you type, best first. */
export function searchAreas(gazetteer: Gazetteer, { q, country, levels }: AreaQuery): Area[] {
  const query = q.slice(0, LONGEST_QUERY);
  const key = fold(query);
  if (!key) return [];
  const fits = (area: Area) => (!country || area.country === country) && (!levels || levels.includes(area.level));

  const scores = new Map([...scoreWithRegion(gazetteer, query, fits), ...score(gazetteer, key, fits)]);
  const state = gazetteer.byId(`state:US.${key.toUpperCase()}`);
  if (state && fits(state)) scores.set(state, POINTS.name + 6);

  const best = [...scores].sort((a, b) => b[1] - a[1]).slice(0, RESULTS * 2);
  const areas = best.map(([area]) => area);
  return areas.filter((area) => !repeatsTown(area, areas)).slice(0, RESULTS);
}
