import type { Area } from "../../places/area";
import { listOf } from "../../text/phrase-table";

/** Former towns that the gazetteer still lists, by the city that took them in. */
const MERGED: Record<string, string> = {
  "Toronto, ON": "Scarborough, Etobicoke, North York, East York, Willowdale",
  "Ottawa, ON": "Nepean, Kanata, Orléans, Gloucester",
  "Hamilton, ON": "Ancaster, Stoney Creek, Dundas",
  "Halifax, NS": "Dartmouth, Lower Sackville, Cole Harbour",
  "Montréal, QC": "LaSalle, Lachine, Verdun, Saint-Laurent, Saint-Léonard",
  "Delta, BC": "Ladner, Tsawwassen, North Delta",
  "Cape Breton, NS": "Sydney, Glace Bay",
};

/** The municipality that governs a place. Its id is its name and province, as in "Toronto, ON". */
export function municipalityOf(place: Area | null): Area | undefined {
  if (place?.level !== "city") return undefined;
  const province = `, ${place.state?.code}`;
  const [merged] =
    Object.entries(MERGED).find(([city, parts]) => city.endsWith(province) && listOf(parts).includes(place.name)) ?? [];
  if (place.isSection && !merged) return undefined;
  const id = merged ?? place.name + province;
  return { ...place, id, name: id.slice(0, -province.length) };
}
