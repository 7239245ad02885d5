import { AppError } from "@/lib/protocol/app-error";
import type { Place } from "@/lib/protocol/civic";
import type { LocationQuery } from "./civic";
import { sovereignOf } from "./countries/packs";
import { resolverFor } from "./jurisdictions/resolvers";
import { toPlace } from "./places/area";
import { countryCode } from "./places/country-code";
import { loadGazetteer } from "./places/load-gazetteer";
import { searchAreas } from "./places/search-areas";
import { quote } from "./text/quote";

/** A search can be narrowed by a complaint's scope or by a place's level. */
const LEVELS = new Map<string, Place["level"][] | undefined>([
  ["local", ["city", "county"]],
  ["state", ["state"]],
  ["national", ["country"]],
  ["international", ["country"]],
  ["institution", undefined],
  ["corporate", undefined],
  ["city", ["city"]],
  ["county", ["county"]],
  ["country", ["country"]],
]);

export async function searchLocations({ q, country, scope }: LocationQuery): Promise<Place[]> {
  if (scope && !LEVELS.has(scope)) {
    throw new AppError(
      "invalid_request",
      `${quote(scope)} is not a scope. Use one of: ${[...LEVELS.keys()].join(", ")}.`,
    );
  }
  const query = { q, levels: LEVELS.get(scope ?? "") };
  const code = country && countryCode(country);
  const areas = code
    ? await resolverFor(sovereignOf(code)).searchLocations(query)
    : searchAreas(await loadGazetteer(), query);
  return areas.map(toPlace);
}
