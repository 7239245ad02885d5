import type { Token } from "../../text/tokenize";
import type { PostalCode } from "../pack";
import { provinceId } from "./ca-places";

/** No postal code has a D, F, I, O, Q or U, and none starts with W or Z. */
const CODE = /^([abceghj-nprstvxy]\d[abceghj-nprstv-z])(\d[abceghj-nprstv-z]\d)$/;

/** By how a code starts. The first match counts. */
const PROVINCES: [RegExp, string][] = [
  [/^A/, "NL"],
  [/^B/, "NS"],
  [/^C/, "PE"],
  [/^E/, "NB"],
  [/^[GHJ]/, "QC"],
  [/^[KLMNP]/, "ON"],
  [/^R/, "MB"],
  [/^S/, "SK"],
  [/^T/, "AB"],
  [/^V/, "BC"],
  [/^X0[ABC]/, "NU"],
  [/^X/, "NT"],
  [/^Y/, "YT"],
];

/** The starts that lie in one city, and its id. */
const CITIES: [RegExp, string][] = [
  [/^M/, "city:6167865"],
  [/^H2/, "city:6077243"],
  [/^T2/, "city:5913490"],
  [/^T[56]/, "city:5946768"],
];

/** Only a whole code counts, because the first half alone could be the name of a visa or a form. */
export function postalCodeAt(tokens: Token[], at: number): PostalCode | undefined {
  const [first, next] = [tokens[at]?.key ?? "", tokens[at + 1]];
  const [, area, unit] =
    CODE.exec(first.length === 3 && /^[ -]$/.test(next?.gap ?? "") ? first + (next?.key ?? "") : first) ?? [];
  if (!area) return undefined;
  const whole = `${area} ${unit}`.toUpperCase();
  const startsIn = (table: [RegExp, string][]) => table.find(([start]) => start.test(whole))?.[1];
  return { country: "CA", whole, state: provinceId(startsIn(PROVINCES) ?? ""), town: startsIn(CITIES) };
}
