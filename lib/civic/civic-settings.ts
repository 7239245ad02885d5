import { PACKS } from "./countries/packs";
import { NOMINATIM } from "./lookups/nominatim";

/** The settings that the packs and the place look-up bring with them. */
export const CIVIC_SETTINGS = {
  sources: [...PACKS.flatMap(({ sources }) => sources), NOMINATIM],
  keys: PACKS.flatMap(({ keys = [] }) => keys),
};
