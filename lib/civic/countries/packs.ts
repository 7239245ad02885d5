import { caPack } from "./ca/ca-pack";
import { gbPack } from "./gb/gb-pack";
import type { CountryPack } from "./pack";
import { usPack } from "./us/us-pack";

/** Every country whose offices are known. The first is assumed when nothing says where a complaint is from. */
export const PACKS: [CountryPack, ...CountryPack[]] = [usPack, gbPack, caPack];

export const DEFAULT_COUNTRY = PACKS[0].country;

export const packOf = (country: string): CountryPack | undefined => PACKS.find((pack) => pack.country === country);

/** The country that a territory belongs to. Any other code is its own country. */
export const sovereignOf = (code: string): string =>
  PACKS.find(({ places }) => places.territories?.includes(code))?.country ?? code;
