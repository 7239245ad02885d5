import { packOf } from "../countries/packs";
import type { Area } from "./area";

const OTHER_FEDERATIONS = ["AU"];
const isFederation = (country: string) => packOf(country)?.places.isFederation ?? OTHER_FEDERATIONS.includes(country);

/**
 * Whether an area is only the division around a town of the same name in the list, as Leeds and Berlin are. The states
 * of a few federations, such as New York and Quebec, are places of their own.
 */
export function repeatsTown(area: Area, list: Area[]): boolean {
  if (area.level === "state" && isFederation(area.country)) return false;
  return list.some((town) => town.name === area.name && (town.county === area || town.state === area));
}
