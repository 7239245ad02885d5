import { z } from "zod";
import type { Live } from "../../lookups/live";
import { urlOf } from "../../sources";
import { SOURCES } from "./gb-sources";

const text = z.string().nullish();
const replySchema = z.object({
  result: z.object({
    country: text,
    parliamentary_constituency: text,
    parliamentary_constituency_2024: text,
    admin_district: text,
  }),
});

export interface PostcodeMatch {
  nation: string | undefined;
  constituency: string | undefined;
  district: string | undefined;
}

/** The postcode in an address, written the standard way. Only this is sent out, never the street. */
export function postcodeOf(address: string): string | undefined {
  const [, outward, inward] = /\b([A-Z]{1,2}\d[A-Z\d]?) {0,2}(\d[A-Z]{2})\b/.exec(address.toUpperCase()) ?? [];
  return outward && `${outward} ${inward}`;
}

/** Null for a postcode that is unknown or retired. */
export async function lookUpPostcode(
  { client, sources, signal }: Live,
  postcode: string,
): Promise<PostcodeMatch | null> {
  const path = `/postcodes/${postcode.replace(" ", "")}`;
  const { value } = await client.get({ base: urlOf(sources, SOURCES.postcodes), path, schema: replySchema, signal });
  if (!value) return null;
  const { result } = value;
  return {
    nation: result.country ?? undefined,
    constituency: result.parliamentary_constituency_2024 ?? result.parliamentary_constituency ?? undefined,
    district: result.admin_district ?? undefined,
  };
}
