import { PACKS } from "../countries/packs";

/** Names that GeoNames lacks or gives to several places, in countries with no pack. "!" marks one that needs its capitals. */
const OTHER_NICKNAMES = {
  "country:TR": "Turkey",
  "country:NL": "Holland",
  "country:AE": "UAE",
  "country:CZ": "Czech Republic",
  "country:MM": "Myanmar, Burma",
  "country:CI": "Ivory Coast",
  "country:CD": "DRC, Congo",
  "country:KR": "Korea",
  "country:HK": "Hong Kong",
  "country:PS": "Palestine, West Bank",
  "country:BA": "Bosnia",
  "country:CN": "PRC",
  "country:NZ": "NZ, Aotearoa",
  "state:AU.02": "NSW",
  "state:AU.04": "QLD",
  "city:3530597": "CDMX",
  "city:993800": "Joburg",
  "city:3451190": "Rio",
};

/** Each place's id, with its nicknames. */
export const NICKNAMES = [OTHER_NICKNAMES, ...PACKS.map(({ places }) => places.nicknames)].flatMap((table) =>
  Object.entries(table),
);

/** Postal abbreviations where GeoNames has only a number, in countries with no pack. */
export const STATE_ABBREVIATIONS: Record<string, string> = {
  "AU.01": "ACT",
  "AU.02": "NSW",
  "AU.03": "NT",
  "AU.04": "QLD",
  "AU.05": "SA",
  "AU.06": "TAS",
  "AU.07": "VIC",
  "AU.08": "WA",
};

/** A complaint in English is likelier to be about one of these. */
export const ENGLISH_SPEAKING: ReadonlySet<string> = new Set([
  ...PACKS.filter(({ places }) => places.speaksEnglish).map(({ country }) => country),
  "AU",
  "NZ",
  "IE",
]);
