import { emailOf, mailtoAddress } from "@/lib/client/civic/letter";
import type { Office } from "@/lib/protocol/civic";
import { ErrorNotice } from "../ui/error-notice";
import { ExternalLink } from "../ui/external-link";
import { useCivicEdit, type CivicPartProps } from "./use-civic-edit";

export function OfficeList({ id, draft }: CivicPartProps) {
  const edit = useCivicEdit(id);
  const unticked = (edit.isPending && edit.variables.unticked) || draft.unticked;
  const toggle = (office: string) =>
    edit.mutate({
      unticked: unticked.includes(office) ? unticked.filter((each) => each !== office) : [...unticked, office],
    });

  return (
    <>
      <h3 className="text-sm font-medium">Who can act</h3>
      {draft.offices.length === 0 && (
        <p className="text-sm text-muted">
          No offices are known for this place. The subject line is still yours to use.
        </p>
      )}
      <ul className="flex flex-col gap-2.5 empty:hidden">
        {draft.offices.map((office) => (
          <li key={office.id} className="text-sm wrap-anywhere">
            <label className="flex cursor-pointer items-start gap-2.5">
              <input
                type="checkbox"
                className="mt-0.5 size-4 shrink-0"
                checked={!unticked.includes(office.id)}
                onChange={() => toggle(office.id)}
              />
              <span className="grow font-medium">{office.title}</span>
              <span className="shrink-0 text-xs leading-5 text-muted first-letter:uppercase max-sm:hidden">
                {office.level.replaceAll("_", " ")}
              </span>
            </label>
            <OfficeDetails office={office} />
          </li>
        ))}
      </ul>
      <ErrorNotice error={edit.error} />
    </>
  );
}

function OfficeDetails({ office }: { office: Office }) {
  const { holder, party, contact, source, source_date } = office;
  const email = emailOf(office);
  return (
    <div className="ps-6.5 text-[0.8125rem] text-muted">
      {holder && <p className="text-sm text-ink">{party ? `${holder} (${party})` : holder}</p>}
      {contact && (
        <p className="flex flex-wrap gap-x-3">
          {email && <ExternalLink href={`mailto:${mailtoAddress(email)}`}>{email}</ExternalLink>}
          {contact.url && <ExternalLink href={contact.url}>Website</ExternalLink>}
          {contact.phone && <span>{contact.phone}</span>}
          {contact.address && <span>{contact.address}</span>}
        </p>
      )}
      {source && <p className="text-xs">Source: {source_date ? `${source}, ${source_date}` : source}</p>}
    </div>
  );
}
