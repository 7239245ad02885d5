import type { Area } from "../places/area";
import { packOf } from "./packs";

const OTHERS_RUN_CENTRALLY = ["IE", "NZ"];

/** Whether anything governs between the town and the nation. Nothing does in England. */
export function hasStateGovernment(country: string, state: Area | undefined): boolean {
  const pack = packOf(country);
  return pack ? pack.stateLevelLabel(state) !== null : !OTHERS_RUN_CENTRALLY.includes(country);
}
