import { type Area, displayName } from "./area";

function label(area: Area, others: Area[]): string {
  const plain = displayName(area);
  const namesakes = others.filter(({ name }) => name === area.name);
  if (area.level === "country") return namesakes.length > 0 ? `${plain} (the country)` : plain;
  if (area.level !== "city" && namesakes.some(({ level, country }) => level === "city" && country === area.country))
    return area.level === "county" ? `${plain} (the county)` : plain;
  const within = area.county?.name;
  const hasTwin = namesakes.some((other) => other.level === "city" && displayName(other) === plain);
  return hasTwin && within && within !== area.name ? `${area.name}, ${within}${plain.slice(area.name.length)}` : plain;
}

/** A name for each place that tells it from the others: two Richmonds in England get their counties. */
export const labelApart = (areas: Area[]): string[] => areas.map((area, at) => label(area, areas.toSpliced(at, 1)));
