import { z } from "zod";
import { cleanContact, officialSchema } from "../../rosters/official";
import type { Roster } from "../../rosters/roster";
import { SOURCES } from "./us-sources";

const text = z.string().nullish();

const peopleSchema = z.array(
  z.object({
    id: z.object({ bioguide: text }),
    name: z.object({ first: z.string(), last: z.string(), official_full: text }),
    terms: z.array(
      z.object({
        type: z.string(),
        start: z.iso.date(),
        end: z.iso.date(),
        state: text,
        district: z.number().nullish(),
        party: text,
        url: text,
        contact_form: text,
        phone: text,
        address: text,
      }),
    ),
  }),
);

const federalOfficialSchema = officialSchema.extend({
  /** "sen", "rep", "prez" or "viceprez". */
  type: z.string(),
  state: z.string().optional(),
  /** 0 for an at-large seat or a delegate. */
  district: z.number().optional(),
});
export type FederalOfficial = z.infer<typeof federalOfficialSchema>;

/** Each person's last term. */
function parse(file: Buffer): FederalOfficial[] {
  return peopleSchema.parse(JSON.parse(file.toString())).flatMap(({ id, name, terms }) => {
    const fullName = name.official_full ?? `${name.first} ${name.last}`;
    return terms.slice(-1).map((term) => ({
      id: id.bioguide ?? fullName,
      name: fullName,
      party: term.party ?? undefined,
      start: term.start,
      end: term.end,
      contact: cleanContact({
        email: null,
        phone: term.phone,
        url: term.contact_form ?? term.url,
        address: term.address,
      }),
      type: term.type,
      state: term.state ?? undefined,
      district: term.district ?? undefined,
    }));
  });
}

const credit = "unitedstates/congress-legislators";

export const legislatorsRoster: Roster<FederalOfficial> = {
  id: "us-congress",
  name: "Members of the US Congress",
  credit,
  source: SOURCES.legislators,
  row: federalOfficialSchema,
  parse,
};

export const executiveRoster: Roster<FederalOfficial> = {
  id: "us-executive",
  name: "US presidents",
  credit,
  source: SOURCES.executive,
  row: federalOfficialSchema,
  parse: (file) => parse(file).filter(({ type }) => type === "prez"),
};
