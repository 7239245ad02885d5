import { type Area, stateOf } from "./area";
import { ENGLISH_SPEAKING } from "./place-names";
import { repeatsTown } from "./repeats-town";

/** What else is known of where the writer means. */
export interface Hints {
  /** Countries that the text names or implies. */
  countries?: string[];
  /** Other places in the text, and the writer's own. */
  near?: Area[];
  homeCountry?: string;
}

const WEIGHT = { otherLanguage: 0.08, textCountry: 40, homeCountry: 15, sameState: 60, same: 1000, section: 0.3 };
/** A town is a rival if it is a quarter as likely as the best, or a twelfth and a sizeable city. */
const RIVAL = { share: 1 / 4, cityShare: 1 / 12, city: 50_000 };
const MOST_RIVALS = 5;

function weigh(area: Area, { countries = [], near = [], homeCountry }: Hints): number {
  let weight = area.population + 1000;
  // Everyone has heard of a country or a US state, whatever its size.
  if (area.level === "country" || (area.level === "state" && area.country === "US")) weight += 3_000_000;
  else if (area.level === "state" && !ENGLISH_SPEAKING.has(area.country)) weight *= WEIGHT.section;
  if (area.isSection) weight *= WEIGHT.section;
  if (!ENGLISH_SPEAKING.has(area.country)) weight *= WEIGHT.otherLanguage;
  if (countries.includes(area.country)) weight *= WEIGHT.textCountry;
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
  const rivals = others.filter(
    ({ area, weight }) => weight >= best.weight * (area.population >= RIVAL.city ? RIVAL.cityShare : RIVAL.share),
  );
  return [best, ...rivals.slice(0, MOST_RIVALS)].map(({ area }) => area);
}
