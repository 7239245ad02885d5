import { z } from "zod";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import { type Source, urlOf } from "../sources";
import { fold } from "../text/fold";
import type { Live } from "./live";

export const NOMINATIM: Source = { setting: "CIVIC_NOMINATIM_URL", url: "https://nominatim.openstreetmap.org" };

export const OPEN_STREET_MAP_CREDIT = "The place was found with Nominatim. © OpenStreetMap contributors.";

const name = z.string().max(200).optional();
const replySchema = z.array(
  z.object({
    address: z
      .object({ city: name, town: name, village: name, hamlet: name, county: name, state: name, country_code: name })
      .optional(),
  }),
);

/** Finds a place that the gazetteer lacks. Nominatim's policy allows one call a second, and none while typing. */
export async function searchNominatim(
  { client, sources, signal }: Live,
  atlas: Atlas,
  text: string,
): Promise<Area | null> {
  const { value } = await client.get({
    base: urlOf(sources, NOMINATIM),
    path: "/search",
    query: { q: text.trim().slice(0, 200), format: "jsonv2", addressdetails: "1", limit: "5", "accept-language": "en" },
    schema: replySchema,
    spacingMs: 1_000,
    signal,
  });
  const address = value?.[0]?.address;
  const nation = atlas.gazetteer.byId(`country:${address?.country_code?.toUpperCase()}`);
  if (!address || !nation) return null;
  const { country } = nation;

  const within = (level: Area["level"], called: string | undefined, state?: Area) =>
    atlas.gazetteer.names
      .get(fold(called ?? ""))
      .find((area) => area.level === level && area.country === country && (!state || area.state === state));
  const state = within("state", address.state);
  const county = state && within("county", address.county, state);
  const town = address.city ?? address.town ?? address.village ?? address.hamlet;
  if (!town) return county ?? state ?? nation;
  const id = `osm:${[country, state?.code, fold(town).replaceAll(" ", "-")].filter(Boolean).join(".")}`;
  return within("city", town, state) ?? { id, name: town, level: "city", country, population: 0, state, county };
}
