import { emailOf, tickedOffices } from "@/lib/client/civic/letter";
import { formatList } from "@/lib/client/text/formats";
import { t } from "@/lib/client/text/t";
import type { CivicDraft } from "@/lib/protocol/civic-draft";
import { ExternalLink } from "../ui/external-link";
import { Notice } from "../ui/notice";

/** Says whom the email draft does not reach, and where to write to them instead. */
export function MissingAddresses({ draft }: { draft: CivicDraft }) {
  const ticked = tickedOffices(draft);
  const missing = ticked.filter((office) => !emailOf(office, draft));
  if (ticked.length === 0) return <Notice>{t("civic.email.none_ticked")}</Notice>;
  if (missing.length === 0) return null;

  const withPage = missing.filter(({ contact }) => contact?.url);
  const names = formatList(missing.map(({ title }) => title));
  return (
    <Notice>
      {missing.length === ticked.length ? t("civic.email.none_known") : t("civic.email.leaves_out", { names })}{" "}
      {withPage.length > 0 ? t("civic.email.use_pages") : t("civic.email.look_up")}
      <ul aria-label={t("civic.email.pages")} className="mt-1 flex flex-col gap-1 empty:hidden">
        {withPage.map(({ id, title, holder, contact }) => (
          <li key={id}>
            <ExternalLink href={contact?.url}>{holder ? `${holder}, ${title}` : title}</ExternalLink>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
