import { AppError } from "@/lib/protocol/app-error";
import { PACKS } from "../countries/packs";
import { quote } from "../text/quote";
import { countryName } from "./area";

/** The ISO code for two letters in any case. A pack may list other codes for its country. */
export function countryCode(text: string): string {
  const given = text.trim().toUpperCase();
  const code = PACKS.find(({ places }) => places.otherCodes?.includes(given))?.country ?? given;
  if (/^[A-Z]{2}$/.test(code) && code !== "ZZ" && countryName(code) !== code) return code;
  const examples = PACKS.slice(0, 2).map(({ country }) => `"${country}"`);
  throw new AppError(
    "invalid_request",
    `${quote(text)} is not a country code. Use two letters, such as ${examples.join(" or ")}.`,
  );
}
