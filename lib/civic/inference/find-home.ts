import type { UserLocation } from "@/lib/protocol/civic";
import { sovereignOf } from "../countries/packs";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import { lookUpPlace } from "../places/look-up-place";
import { countryCode } from "../places/country-code";

export interface Home {
  country: string | undefined;
  area: Area | null;
  /** The towns that a saved name could mean, when it does not say which. */
  namesakes?: Area[];
}

/** The writer's saved place. A town that is not listed, or that several share, leaves only the country known. */
export function findHome(atlas: Atlas, location: UserLocation | undefined): Home {
  if (!location) return { country: undefined, area: null };
  const picked = atlas.gazetteer.byId(location.id ?? "");
  if (picked) return { country: picked.country, area: picked.level === "country" ? null : picked };

  const code = countryCode(location.country_code);
  const country = sovereignOf(code);
  const territory = country === code ? undefined : atlas.gazetteer.byId(`state:${country}.${code}`);
  const hints = { countries: [country], homeCountry: country, near: territory && [territory] };
  const areas = lookUpPlace(atlas, location.name ?? "", hints).filter(
    (area) => area.country === country && area.level !== "country",
  );
  return {
    country,
    area: areas.length === 1 ? (areas[0] ?? null) : (territory ?? null),
    namesakes: areas.length > 1 ? areas : undefined,
  };
}
