import type { Channel, Office } from "@/lib/protocol/civic";
import type { CivicDraft } from "@/lib/protocol/civic-draft";

const PLAIN_ADDRESS = /^[\w.+'-]{1,64}@[a-z\d.-]{1,255}$/i;
const EVERY_CHANNEL: Channel[] = ["email", "phone", "url", "address"];

export const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

export const tickedOffices = ({ offices, unticked }: CivicDraft) => offices.filter(({ id }) => !unticked.includes(id));

/** A result stored by an earlier version has no letter, and sends the complaint as it was written. */
export const letterOf = ({ letter, complaint }: CivicDraft) => letter ?? complaint;

/** A country with no pack names no channels, and neither does a result stored by an earlier version. */
export const channelsOf = ({ channels }: CivicDraft) => (channels?.length ? channels : EVERY_CHANNEL);

/** An address with a comma or a question mark in it could add recipients or headers, so it is not used. */
export function emailOf({ contact }: Office, draft: CivicDraft): string | undefined {
  const email = channelsOf(draft).includes("email") ? contact?.email : undefined;
  return email && PLAIN_ADDRESS.test(email) ? email : undefined;
}

export function letterText(draft: CivicDraft): string {
  const offices = tickedOffices(draft).map((office) => {
    const name = office.holder ? `${office.holder}, ${office.title}` : office.title;
    const contact = emailOf(office, draft) ?? office.contact?.url;
    return oneLine(contact ? `${name} (${contact})` : name);
  });
  const to = offices.length > 0 ? `To: ${offices.join("; ")}\n` : "";
  return `${to}Subject: ${oneLine(draft.subject_line)}\n\n${letterOf(draft)}`;
}
