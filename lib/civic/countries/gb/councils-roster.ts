import { z } from "zod";
import { readCsv } from "../../rosters/read-csv";
import type { Roster } from "../../rosters/roster";
import { fold } from "../../text/fold";
import { SOURCES } from "./gb-sources";

const lineSchema = z.object({
  "official-name": z.string(),
  "nice-name": z.string(),
  "alt-names": z.string(),
  "current-authority": z.string(),
  "gov-uk-slug": z.string(),
  powers: z.string(),
});

const councilSchema = z.object({
  name: z.string(),
  /** Its short names, folded. */
  keys: z.array(z.string()),
  slug: z.string(),
});
export type Council = z.infer<typeof councilSchema>;

export const councilsRoster: Roster<Council> = {
  id: "uk-councils",
  name: "UK councils",
  credit: "mySociety (CC BY 4.0)",
  source: SOURCES.ukCouncils,
  row: councilSchema,
  // Despite its name, the file lists abolished councils too.
  parse: async (file) =>
    (await readCsv(file, lineSchema))
      .filter((line) => line["current-authority"] === "True" && line.powers !== "combined")
      .map((line) => ({
        name: line["official-name"],
        keys: [...new Set([line["nice-name"], ...line["alt-names"].split(",")].map(fold))].filter(Boolean),
        slug: line["gov-uk-slug"],
      })),
};
