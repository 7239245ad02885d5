import { fromServer } from "@/lib/client/text/from-server";
import { t } from "@/lib/client/text/t";
import { NO_ROSTERS } from "@/lib/protocol/no-rosters";
import { Notice } from "../ui/notice";
import { AddressForm } from "./address-form";
import { CivicContext } from "./civic-context";
import { Letter } from "./letter";
import { OfficeList } from "./office-list";
import { ResultActions } from "./result-actions";
import { RosterOffer } from "./roster-offer";
import { SubjectLine } from "./subject-line";
import type { CivicPartProps } from "./use-civic-edit";
import { useOpenEdits } from "./use-open-edits";

const wordsOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export function CivicResult(props: CivicPartProps) {
  const { draft } = props;
  const edits = useOpenEdits();
  const lacksRosters = Boolean(draft.missing_rosters?.length);
  const notices = draft.notices.filter((notice) => !lacksRosters || notice !== NO_ROSTERS);
  // A short complaint can be all three, and is then shown once.
  const [subject, issue, voice] = [draft.subject_line, draft.core_issue, draft.voice_sample].map(wordsOf);

  return (
    <div
      data-card
      role="group"
      aria-label={t("civic.label")}
      className="divide-y rounded-2xl border bg-raised shadow-card *:flex *:flex-col *:gap-3 *:p-4"
    >
      <div>
        <SubjectLine {...props} open={edits.of("subject_line")} />
        {issue !== subject && (
          <p dir="auto" className="text-sm wrap-anywhere">
            {draft.core_issue}
          </p>
        )}
        {voice !== subject && voice !== issue && (
          <blockquote dir="auto" className="border-s-2 border-accent ps-3 text-sm wrap-anywhere text-muted">
            {t("civic.quote", { text: draft.voice_sample })}
          </blockquote>
        )}
        <ul aria-label={t("civic.topics")} className="flex flex-wrap gap-1.5">
          {draft.topics.map((topic) => (
            <li key={topic} className="rounded-full bg-hover px-2.5 py-0.5 text-xs wrap-anywhere text-muted">
              {topic}
            </li>
          ))}
        </ul>
      </div>
      <Letter {...props} open={edits.of("letter")} />
      <CivicContext {...props} />
      <div>
        <OfficeList {...props} />
        <AddressForm key={draft.inferred_context.location_id} {...props} />
        {lacksRosters && <RosterOffer {...props} />}
        {notices.map((notice) => (
          <Notice key={notice}>{fromServer(notice)}</Notice>
        ))}
      </div>
      <ResultActions {...props} edits={edits} />
    </div>
  );
}
