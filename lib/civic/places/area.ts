import type { Place } from "@/lib/protocol/civic";

/** A place, with what lies around it. */
export interface Area {
  id: string;
  name: string;
  level: Place["level"];
  country: string;
  /** Of a country, state or county, this is the sum of its listed towns: good for ranking only. */
  population: number;
  /** A state's code within its country, such as "CA" or "SCT". */
  code?: string;
  state?: Area;
  county?: Area;
  /** GeoNames' code for the division below the county, which only the country's pack can read. */
  district?: string;
  /** Everyone has heard of it, whatever its size. */
  isFamous?: boolean;
  /** A state that is written by its code after a town's name. */
  goesByCode?: boolean;
  /** A neighbourhood or a borough, which has no government of its own. */
  isSection?: boolean;
  /** The city that governs a section, where that is known. */
  city?: Area;
}

const regionNames = new Intl.DisplayNames("en", { type: "region", fallback: "none" });

export const countryName = (code: string): string => regionNames.of(code) ?? code;

/** The name as it stands in a sentence. */
export function countryInSentence(code: string): string {
  const name = countryName(code);
  return /^United |^Netherlands|^Philippines|Republic$|Islands$/.test(name) ? `the ${name}` : name;
}

export const stateOf = (area: Area | null | undefined): Area | undefined =>
  area?.level === "state" ? area : area?.state;

export function displayName({ name, level, country, state }: Area): string {
  if (level === "country") return name;
  if (state?.goesByCode) return `${name}, ${state.code}`;
  return [...new Set([name, state?.name, countryName(country)])].filter(Boolean).join(", ");
}

export const toPlace = (area: Area): Place => ({
  id: area.id,
  name: area.name,
  display_name: displayName(area),
  country_code: area.country,
  level: area.level,
});
