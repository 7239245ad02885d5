import { z } from "zod";
import type { Live } from "../../lookups/live";
import { cleanContact, type Official } from "../../rosters/official";
import { fold } from "../../text/fold";
import type { Source } from "../../jurisdictions/office";
import { urlOf } from "../../sources";
import { SOURCES } from "./gb-sources";

const text = z.string().nullish();
const memberSchema = z.object({
  id: z.number(),
  nameDisplayAs: z.string(),
  latestParty: z.object({ name: z.string() }).nullish(),
  latestHouseMembership: z.object({ membershipEndDate: text }).nullish(),
});
const constituencySchema = z.object({
  name: z.string(),
  endDate: text,
  currentRepresentation: z.object({ member: z.object({ value: memberSchema.nullish() }).nullish() }).nullish(),
});
const searchSchema = z.object({ items: z.array(z.object({ value: constituencySchema })), totalResults: z.number() });
const contactsSchema = z.object({
  value: z.array(
    z.object({ type: text, email: text, phone: text, line1: text, line2: text, line5: text, postcode: text }),
  ),
});

export interface Seat {
  name: string;
  /** Undefined while the seat is vacant. */
  member: Official | undefined;
  source: Source;
}

const PAGE = 20;
const MOST_RESULTS = 100;

function toSeat({ name, currentRepresentation }: z.infer<typeof constituencySchema>, date: string): Seat {
  const sitting = currentRepresentation?.member?.value;
  const source = { name: "UK Parliament", date };
  if (!sitting || sitting.latestHouseMembership?.membershipEndDate) return { name, member: undefined, source };
  const contact = { url: `https://members.parliament.uk/member/${sitting.id}/contact` };
  return {
    name,
    member: { id: String(sitting.id), name: sitting.nameDisplayAs, party: sitting.latestParty?.name, contact },
    source,
  };
}

/** The search matches parts of names, so only the exact name counts, or the single result for a postcode. */
export async function findSeat(
  { client, sources, signal }: Live,
  by: { name: string } | { postcode: string },
): Promise<Seat | null> {
  const searchText = "name" in by ? by.name : by.postcode;
  for (let skip = 0; skip < MOST_RESULTS; skip += PAGE) {
    const { value, date } = await client.get({
      base: urlOf(sources, SOURCES.ukMembers),
      path: "/Location/Constituency/Search",
      query: { searchText, skip: String(skip), take: String(PAGE) },
      schema: searchSchema,
      signal,
    });
    const found = value?.items.find(
      ({ value: seat }) =>
        !seat.endDate && ("name" in by ? fold(seat.name) === fold(by.name) : value.totalResults === 1),
    );
    if (found) return toSeat(found.value, date);
    if (!value || skip + PAGE >= value.totalResults) break;
  }
  return null;
}

export async function withContact({ client, sources, signal }: Live, member: Official): Promise<Official> {
  const { value } = await client.get({
    base: urlOf(sources, SOURCES.ukMembers),
    path: `/Members/${member.id}/Contact`,
    schema: contactsSchema,
    signal,
  });
  const parliamentary = value?.value.find(({ type }) => type?.startsWith("Parliamentary"));
  const entry = parliamentary ?? value?.value.find(({ email }) => email);
  if (!entry) return member;
  // Any other postal address may be the member's home.
  const address = parliamentary && [entry.line1, entry.line2, entry.line5, entry.postcode].filter(Boolean).join(", ");
  return {
    ...member,
    contact: cleanContact({ email: entry.email, phone: entry.phone, url: member.contact?.url, address }),
  };
}
