import type { Area } from "./area";
import type { Gazetteer } from "./gazetteer";

/** A test of whether an area lies in the state, county or country that a folded name or abbreviation stands for. */
export function liesIn(gazetteer: Gazetteer, key: string): (area: Area) => boolean {
  const regions = gazetteer.names.get(key).filter((region) => region.level !== "city");
  const code = key.toUpperCase();
  return (area) =>
    area.state?.code === code ||
    regions.some(
      (region) =>
        region !== area && (region === area.state || region === area.county || region.id === `country:${area.country}`),
    );
}

/** The same for a name that is still being typed. */
export function liesInStartOf(gazetteer: Gazetteer, key: string): (area: Area) => boolean {
  const whole = liesIn(gazetteer, key);
  const names = gazetteer.names.keysLike(key).filter((name) => name.startsWith(key));
  const regions = new Set(names.flatMap((name) => gazetteer.names.get(name)).map(({ id }) => id));
  return (area) => whole(area) || regions.has(area.state?.id ?? "") || regions.has(`country:${area.country}`);
}
