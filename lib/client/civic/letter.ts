import type { Office } from "@/lib/protocol/civic";
import type { CivicDraft } from "@/lib/protocol/civic-draft";

const PLAIN_ADDRESS = /^[\w.+'-]{1,64}@[a-z\d.-]{1,255}$/i;
/** Some mail programs refuse a link much longer than this. */
const LONGEST_LINK = 1900;

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();
const encode = (text: string) => encodeURIComponent(text.toWellFormed());

const tickedOffices = ({ offices, unticked }: CivicDraft) => offices.filter(({ id }) => !unticked.includes(id));

/** An address with a comma or a question mark in it could add recipients or headers, so it is not used. */
export const emailOf = ({ contact }: Office) =>
  contact?.email && PLAIN_ADDRESS.test(contact.email) ? contact.email : undefined;

export const mailtoAddress = (email: string) => encode(email).replace("%40", "@");

export function letterText(draft: CivicDraft): string {
  const offices = tickedOffices(draft).map((office) => {
    const name = office.holder ? `${office.holder}, ${office.title}` : office.title;
    const contact = emailOf(office) ?? office.contact?.url;
    return oneLine(contact ? `${name} (${contact})` : name);
  });
  const to = offices.length > 0 ? `To: ${offices.join("; ")}\n` : "";
  return `${to}Subject: ${oneLine(draft.subject_line)}\n\n${draft.complaint}`;
}

/** A complaint that is too long for a link gives way to its key sentences, and `shortened` says so. */
export function letterLink(draft: CivicDraft): { href: string; shortened: boolean } {
  const to = new Set(tickedOffices(draft).flatMap((office) => emailOf(office) ?? []));
  const start = `mailto:${[...to].map(mailtoAddress).join(",")}?subject=${encode(oneLine(draft.subject_line))}&body=`;
  const link = (body: string) => start + encode(body.replace(/\r\n?|\n/g, "\r\n"));
  const full = link(draft.complaint);
  const shortened = full.length > LONGEST_LINK && draft.voice_sample !== draft.complaint;
  return { href: shortened ? link(draft.voice_sample) : full, shortened };
}
