import { AppError } from "@/lib/protocol/app-error";
import { quote } from "../text/quote";
import { countryName } from "./area";

/** The ISO code for two letters in any case. "UK" is taken for GB. */
export function countryCode(text: string): string {
  const code = text.trim().toUpperCase().replace("UK", "GB");
  if (/^[A-Z]{2}$/.test(code) && code !== "ZZ" && countryName(code) !== code) return code;
  throw new AppError("invalid_request", `${quote(text)} is not a country code. Use two letters, such as "US" or "GB".`);
}
