import { z } from "zod";
import { type Contact, contactSchema } from "@/lib/protocol/civic";

/** One person's term in one office. */
export const officialSchema = z.object({
  id: z.string(),
  name: z.string(),
  party: z.string().optional(),
  /** Days, as YYYY-MM-DD. */
  start: z.string().optional(),
  end: z.string().optional(),
  contact: contactSchema.nullable(),
});
export type Official = z.infer<typeof officialSchema>;

/** A term ends at noon on its last day, so on that day it is no longer relied on. */
export const isCurrent = ({ start, end }: Official, today: string): boolean =>
  (!start || start <= today) && (!end || today < end);

/** Drops what is blank, and any link or email address that would not be safe in the page or in a draft. */
export function cleanContact({
  email,
  phone,
  url,
  address,
}: Record<keyof Contact, string | null | undefined>): Contact | null {
  const line = (text: string | null | undefined) => text?.slice(0, 300).replace(/\s+/g, " ").trim() || undefined;
  const contact = {
    email: z.email().safeParse(line(email)).data,
    phone: line(phone),
    url: z.url({ protocol: /^https?$/ }).safeParse(line(url)).data,
    address: line(address)?.replace(/ ?; ?/g, ", "),
  };
  const filled = Object.entries(contact).filter(([, value]) => value !== undefined);
  return filled.length > 0 ? Object.fromEntries(filled) : null;
}
