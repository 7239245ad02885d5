import { z } from "zod";
import { readCsv } from "../../rosters/read-csv";
import type { Roster } from "../../rosters/roster";
import { SOURCES } from "./us-sources";

const lineSchema = z.object({
  state_abbr: z.string().length(2),
  zcta: z.string().regex(/^\d{5}$/),
  cd: z.string().regex(/^\d\d?$/),
});

/** Each row is one string, such as "10001 NY 12", which keeps 40,000 of them small. */
export const zipRoster: Roster<string> = {
  id: "us-zip-districts",
  name: "US ZIP codes by congressional district",
  credit: "OpenSourceActivismTech/us-zipcodes-congress",
  source: SOURCES.zipDistricts,
  row: z.string(),
  parse: async (file) =>
    (await readCsv(file, lineSchema)).map(({ zcta, state_abbr, cd }) => `${zcta} ${state_abbr} ${cd}`),
};

export function seatsOfZip(rows: string[], zip: string): { state: string; district: number }[] {
  return rows
    .filter((row) => row.startsWith(zip))
    .map((row) => ({ state: row.slice(6, 8), district: Number(row.slice(9)) }));
}
