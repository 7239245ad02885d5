import { z } from "zod";
import { SourceError } from "../../lookups/download";
import type { Live } from "../../lookups/live";
import type { RosterCopy } from "../../rosters/roster";
import type { FederalOfficial } from "./congress-rosters";
import { urlOf } from "../../sources";
import { SOURCES } from "./us-sources";

const memberSchema = z.object({
  bioguideId: z.string(),
  name: z.string(),
  partyName: z.string().nullish(),
  district: z.number().nullish(),
  terms: z.object({ item: z.array(z.object({ chamber: z.string(), endYear: z.number().nullish() })) }),
});
const pageSchema = z.object({
  members: z.array(memberSchema),
  pagination: z.object({ next: z.string().nullish() }).optional(),
});

const MOST_PAGES = 5;

function toOfficial(
  { bioguideId, name, partyName, district, terms }: z.infer<typeof memberSchema>,
  state: string,
): FederalOfficial[] {
  const term = terms.item.find(({ endYear }) => !endYear);
  if (!term) return [];
  const [last, first, ...suffixes] = name.split(", ");
  const seat = term.chamber === "Senate" ? { type: "sen" } : { type: "rep", district: district ?? 0 };
  const party = partyName === "Democratic" ? "Democrat" : (partyName ?? undefined);
  return [
    {
      id: bioguideId,
      name: [first, last, ...suffixes].filter(Boolean).join(" "),
      party,
      contact: null,
      state,
      ...seat,
    },
  ];
}

/** A state's sitting members. The list is fresher than the roster, but has no contact details. */
export async function currentMembers(
  { client, sources, signal }: Live,
  key: string,
  state: string,
): Promise<RosterCopy<FederalOfficial>> {
  const rows: FederalOfficial[] = [];
  let offset = 0;
  for (let page = 0; page < MOST_PAGES; page++) {
    // The reply's own link to the next page is not followed: the key must go only to the configured host.
    const { value, date } = await client.get({
      base: urlOf(sources, SOURCES.congressGov),
      path: `/member/${state}`,
      query: { currentMember: "true", format: "json", limit: "250", offset: String(offset) },
      headers: { "X-Api-Key": key },
      schema: pageSchema,
      signal,
    });
    if (!value?.members.length) break;
    rows.push(...value.members.flatMap((member) => toOfficial(member, state)));
    offset += value.members.length;
    if (!value.pagination?.next) return { rows, source: { name: "Congress.gov", date } };
  }
  throw new SourceError("gave no whole list of members");
}
