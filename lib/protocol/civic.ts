import { z } from "zod";

/** The location answer that means "the whole country". */
export const NATIONWIDE = "nationwide";

export const userLocationSchema = z.object({
  country_code: z.string().regex(/^[A-Za-z]{2}$/, 'must be a two-letter country code, such as "US"'),
  name: z.string().max(200).optional(),
  id: z.string().max(200).optional().describe("An id from /api/locations. It outranks the name."),
});
export type UserLocation = z.infer<typeof userLocationSchema>;

export const placeSchema = z.object({
  id: z.string(),
  name: z.string(),
  display_name: z.string(),
  country_code: z.string(),
  level: z.enum(["country", "state", "county", "city"]),
});
export type Place = z.infer<typeof placeSchema>;

export const scopeSchema = z.enum(["local", "state", "national", "international"]);
export type Scope = z.infer<typeof scopeSchema>;

export const targetTypeSchema = z.enum(["government", "corporate", "institutional", "other"]);
export type TargetType = z.infer<typeof targetTypeSchema>;

const confidence = z.number().min(0).max(1);

export const inferredContextSchema = z.object({
  detected_location: z.string().nullable(),
  detected_scope: scopeSchema,
  detected_target_type: targetTypeSchema,
  confidence,
  country_code: z.string(),
  confidences: z.object({ location: confidence, scope: confidence, target_type: confidence }),
  location_id: z.string().nullable().describe("The id of the detected place, as in /api/locations."),
});
export type InferredContext = z.infer<typeof inferredContextSchema>;

export const contactSchema = z.object({
  email: z.string().optional(),
  phone: z.string().optional(),
  url: z.string().optional().describe("A contact form or a home page. Always http or https."),
  address: z.string().optional(),
});
export type Contact = z.infer<typeof contactSchema>;

const channelSchema = contactSchema.keyof();
export type Channel = z.infer<typeof channelSchema>;

export const officeSchema = z.object({
  id: z.string().describe("The same for the same office in every result, and unique within one."),
  title: z.string(),
  level: z.string().describe('A level of the country, such as "city" or "federal", or "organization".'),
  why: z.string().optional().describe("Why it is listed, in a few words. Results stored by earlier versions lack it."),
  holder: z.string().nullable().describe("Given only while the term is current."),
  party: z.string().nullable(),
  contact: contactSchema.nullable(),
  source: z.string().nullable().describe("The roster or service that gave the holder and the contact."),
  source_date: z.string().nullable().describe("The day it was fetched, as YYYY-MM-DD."),
});
export type Office = z.infer<typeof officeSchema>;

export const wordingSchema = z.object({
  subject_line: z.string().min(1).max(80),
  core_issue: z.string(),
  topics: z.array(z.string()).min(1).max(5),
  url_slug: z.string(),
  voice_sample: z.string(),
  letter: z
    .string()
    .optional()
    .describe("A short letter in the writer's own words. Results stored by earlier versions lack it."),
});
export type Wording = z.infer<typeof wordingSchema>;

export const civicResultSchema = wordingSchema.extend({
  inferred_context: inferredContextSchema,
  offices: z.array(officeSchema),
  notices: z.array(z.string()),
  offer_town: z.boolean().describe('Adding a place would turn "Your mayor" into a named office.'),
  offer_address: z
    .enum(["address_or_zip", "zip", "postcode"])
    .nullable()
    .describe("What the person could add to find their own district, or null if it would not help."),
  channels: z.array(channelSchema).optional().describe("The ways of reaching an office that apply in this country."),
  missing_rosters: z
    .array(z.object({ id: z.string(), name: z.string() }))
    .optional()
    .describe("Rosters that would add holders or contact details to these offices. POST /api/rosters downloads them."),
});
export type CivicResult = z.infer<typeof civicResultSchema>;

export const rosterStatusSchema = z.object({
  rosters: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      credit: z.string(),
      updated_at: z.string().nullable().describe("When it was last downloaded, or null if never."),
      count: z.number(),
      error: z.string().nullable().describe("Why the last update failed. The earlier copy is kept."),
    }),
  ),
});
export type RosterStatus = z.infer<typeof rosterStatusSchema>;
