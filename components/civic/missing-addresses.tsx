import { emailOf, tickedOffices } from "@/lib/client/civic/letter";
import type { CivicDraft } from "@/lib/protocol/civic-draft";
import { ExternalLink } from "../ui/external-link";
import { Notice } from "../ui/notice";

/** Says whom the email draft does not reach, and where to write to them instead. */
export function MissingAddresses({ draft }: { draft: CivicDraft }) {
  const ticked = tickedOffices(draft);
  const missing = ticked.filter((office) => !emailOf(office, draft));
  if (ticked.length === 0) return <Notice>No office is ticked, so the email draft has no recipient.</Notice>;
  if (missing.length === 0) return null;

  const withPage = missing.filter(({ contact }) => contact?.url);
  const names = new Intl.ListFormat("en").format(missing.map(({ title }) => title));
  return (
    <Notice>
      {missing.length === ticked.length
        ? "No email address is known for the ticked offices, so the email draft has no recipient."
        : `The email draft leaves out ${names}, for which no email address is known.`}{" "}
      {withPage.length > 0
        ? "Copy the letter, and send it through their own pages:"
        : "Look up the address or the contact form on the office's own website."}
      <ul aria-label="Contact pages" className="mt-1 flex flex-col gap-1 empty:hidden">
        {withPage.map(({ id, title, holder, contact }) => (
          <li key={id}>
            <ExternalLink href={contact?.url}>{holder ? `${holder}, ${title}` : title}</ExternalLink>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
