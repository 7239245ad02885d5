import { t } from "@/lib/client/text/t";
import type { Office } from "@/lib/protocol/civic";
import type { CivicDraft } from "@/lib/protocol/civic-draft";
import { ErrorNotice } from "../ui/error-notice";
import { OfficeContacts } from "./office-contacts";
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
      <h3 className="text-sm font-medium">{t("civic.offices.title")}</h3>
      {draft.offices.length === 0 && <p className="text-sm text-muted">{t("civic.offices.none")}</p>}
      <ul className="flex flex-col gap-2.5 empty:hidden">
        {draft.offices.map((office) => (
          <li key={office.id} className="text-sm wrap-anywhere">
            <label className="flex cursor-pointer items-start gap-2.5 finger:-my-2 finger:py-3">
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
            <OfficeDetails office={office} draft={draft} />
          </li>
        ))}
      </ul>
      <ErrorNotice error={edit.error} />
    </>
  );
}

function OfficeDetails({ office, draft }: { office: Office; draft: CivicDraft }) {
  const { holder, party, why, source, source_date } = office;
  return (
    <div className="ps-6.5 text-[0.8125rem] text-muted">
      {holder && <p className="text-sm text-ink">{party ? `${holder} (${party})` : holder}</p>}
      {why && <p>{why}</p>}
      <OfficeContacts office={office} draft={draft} />
      {source && (
        <p className="text-xs">
          {t("civic.offices.source", { source: source_date ? `${source}, ${source_date}` : source })}
        </p>
      )}
    </div>
  );
}
