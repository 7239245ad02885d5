import type { Area } from "./area";

/** The two, if the places of one name are only a city and the state around it, as with New York and Quebec. */
export function cityAndState(areas: Area[]): { city: Area; state: Area } | null {
  const city = areas.find((area) => area.state && areas.includes(area.state));
  return areas.length === 2 && city?.state ? { city, state: city.state } : null;
}
