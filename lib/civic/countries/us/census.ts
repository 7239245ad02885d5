import { z } from "zod";
import type { Live } from "../../lookups/live";
import { MAPPED_CONGRESS, STATE_OF_FIPS } from "./us-facts";
import { urlOf } from "../../sources";
import { SOURCES } from "./us-sources";

const layerSchema = z.array(
  z.object({ GEOID: z.string(), BASENAME: z.string().optional(), CDSESSN: z.string().optional() }),
);
const replySchema = z.object({
  result: z.object({ addressMatches: z.array(z.object({ geographies: z.record(z.string(), layerSchema) })) }),
});

export interface CensusMatch {
  state: string;
  /** Absent if the reply is for another Congress's map. */
  district?: number;
  /** A three-digit FIPS code. */
  county?: string;
  /** Absent outside an incorporated city, whatever the postal address says. */
  city?: string;
  upper?: string;
  lower?: string;
}

/** The districts of a street address in the given Congress, or null if it matches none. */
export async function geocode(
  { client, sources, signal }: Live,
  address: string,
  congress: number,
): Promise<CensusMatch | null> {
  const vintage = congress === MAPPED_CONGRESS ? "ACS2025_Current" : "Current_Current";
  const { value } = await client.get({
    base: urlOf(sources, SOURCES.census),
    path: "/geographies/onelineaddress",
    query: { address, benchmark: "Public_AR_Current", vintage, format: "json" },
    schema: replySchema,
    signal,
  });
  // Layer names start with a year or a Congress, so only their ends are stable.
  const layers = Object.entries(value?.result.addressMatches[0]?.geographies ?? {});
  const layer = (ending: string) => layers.find(([name]) => name.endsWith(ending))?.[1][0];
  const seat = layer("Congressional Districts");
  const state = STATE_OF_FIPS.get((seat ?? layer("States"))?.GEOID.slice(0, 2) ?? "");
  if (!state) return null;

  const sameMap = seat?.CDSESSN === String(congress);
  const district = Number(seat?.GEOID.slice(-2));
  return {
    state,
    district: sameMap && Number.isInteger(district) ? (district === 98 ? 0 : district) : undefined,
    county: layer("Counties")?.GEOID.slice(2),
    city: layer("Incorporated Places")?.BASENAME,
    // State districts are redrawn on the same cycle, so a reply for another Congress is not trusted for them either.
    upper: sameMap ? layer("Districts - Upper")?.BASENAME : undefined,
    lower: sameMap ? layer("Districts - Lower")?.BASENAME : undefined,
  };
}
