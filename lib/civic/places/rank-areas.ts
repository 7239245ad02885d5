import { type Area, stateOf } from "./area";
import { ENGLISH_SPEAKING } from "./place-names";
import { repeatsTown } from "./repeats-town";

/** What else is known of where the writer means. */
export interface Hints {
  /** Countries that the text names or implies, the likeliest first. */
  countries?: string[];
  /** Other places in the text, and the writer's own. */
  near?: Area[];
  homeCountry?: string;
  /** How well the wording suits a country, up to 1. */
  suits?: (country: string) => number;
}

const WEIGHT = { otherLanguage: 0.08, textCountry: 40, homeCountry: 15, sameState: 60, same: 1000, section: 0.3 };
/** How likely a namesake of each size must be, as a share of the likeliest, to be worth a question. */
const RIVALS = [
  { population: 190_000, sameCountry: 1 / 12, abroad: 1 / 8 },
  { population: 50_000, sameCountry: 1 / 12, abroad: 1 / 3 },
  { population: 0, sameCountry: 1 / 4, abroad: 2 / 3 },
];
const MOST_RIVALS = 5;

/** A town stands for its county too, if that has the same name, as County Durham does. */
const peopleOf = ({ name, population, county }: Area) =>
  Math.max(population, county?.name.replace(/^County /, "") === name ? county.population : 0);

function weigh(area: Area, { countries = [], near = [], homeCountry, suits }: Hints): number {
  let weight = (peopleOf(area) + 1000) * (suits?.(area.country) ?? 1);
  // Everyone has heard of a country or a famous state, whatever its size.
  if (area.level === "country" || (area.level === "state" && area.isFamous)) weight += 3_000_000;
  else if (area.level === "state" && !ENGLISH_SPEAKING.has(area.country)) weight *= WEIGHT.section;
  if (area.isSection) weight *= WEIGHT.section;
  if (!ENGLISH_SPEAKING.has(area.country) && area.level !== "country") weight *= WEIGHT.otherLanguage;
  if (countries.includes(area.country)) weight *= WEIGHT.textCountry / (countries[0] === area.country ? 1 : 2);
  if (area.country === homeCountry) weight *= WEIGHT.homeCountry;
  if (near.includes(area)) weight *= WEIGHT.same;
  else if (area.state && near.some((other) => stateOf(other) === area.state)) weight *= WEIGHT.sameState;
  return weight;
}

/** Of places that share a name, the likeliest, followed by any that the writer could as well mean. */
export function rankAreas(areas: Area[], hints: Hints): Area[] {
  const [best, ...others] = areas
    .filter((area) => !repeatsTown(area, areas))
    .map((area) => ({ area, weight: weigh(area, hints) }))
    .sort((a, b) => b.weight - a.weight);
  if (!best) return [];
  // A namesake far from where the writer is known to be is no rival.
  const { countries = [], near = [], homeCountry } = hints;
  const inCountry = best.area.country === homeCountry || (countries.length === 1 && countries[0] === best.area.country);
  const inState = best.area.state && near.some((other) => stateOf(other) === best.area.state);
  const rivals = others.filter(({ area, weight }) => {
    if ((inState && area.state !== best.area.state) || (inCountry && area.country !== best.area.country)) return false;
    const distance = area.country === best.area.country ? "sameCountry" : "abroad";
    return RIVALS.some((size) => peopleOf(area) >= size.population && weight >= best.weight * size[distance]);
  });
  return [best, ...rivals.slice(0, MOST_RIVALS)].map(({ area }) => area);
}
