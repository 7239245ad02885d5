import type { Area } from "./area";

const FEDERATIONS = ["US", "CA", "AU"];

/**
 * Whether an area is only the division around a town of the same name in the list, as Leeds and Berlin are. The states
 * of a few federations, such as New York and Quebec, are places of their own.
 */
export function repeatsTown(area: Area, list: Area[]): boolean {
  if (area.level === "state" && FEDERATIONS.includes(area.country)) return false;
  return list.some((town) => town.name === area.name && (town.county === area || town.state === area));
}
