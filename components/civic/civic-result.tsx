import { Check, Copy, Mail } from "lucide-react";
import { letterLink, letterText } from "@/lib/client/civic/letter";
import { Button, buttonClass } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Notice } from "../ui/notice";
import { useCopy } from "../ui/use-copy";
import { AddressForm } from "./address-form";
import { CivicContext } from "./civic-context";
import { OfficeList } from "./office-list";
import { SubjectLine } from "./subject-line";
import { useCivicEdit, type CivicPartProps } from "./use-civic-edit";

const wordsOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export function CivicResult(props: CivicPartProps) {
  const { id, draft } = props;
  const accept = useCivicEdit(id);
  const { copied, copy } = useCopy();
  const link = letterLink(draft);
  // A short complaint can be all three, and is then shown once.
  const [subject, issue, voice] = [draft.subject_line, draft.core_issue, draft.voice_sample].map(wordsOf);

  return (
    <div
      data-card
      role="group"
      aria-label="Your message"
      className="divide-y rounded-2xl border bg-raised shadow-card *:flex *:flex-col *:gap-3 *:p-4"
    >
      <div>
        <SubjectLine {...props} />
        {issue !== subject && (
          <p dir="auto" className="text-sm wrap-anywhere">
            {draft.core_issue}
          </p>
        )}
        {voice !== subject && voice !== issue && (
          <blockquote dir="auto" className="border-s-2 border-accent ps-3 text-sm wrap-anywhere text-muted">
            “{draft.voice_sample}”
          </blockquote>
        )}
        <ul aria-label="Topics" className="flex flex-wrap gap-1.5">
          {draft.topics.map((topic) => (
            <li key={topic} className="rounded-full bg-hover px-2.5 py-0.5 text-xs wrap-anywhere text-muted">
              {topic}
            </li>
          ))}
        </ul>
      </div>
      <CivicContext {...props} />
      <div>
        <OfficeList {...props} />
        <AddressForm {...props} />
        {draft.notices.map((notice) => (
          <Notice key={notice}>{notice}</Notice>
        ))}
      </div>
      <div>
        <div className="flex flex-wrap gap-2">
          <Button
            variant={draft.accepted ? "secondary" : "primary"}
            aria-pressed={draft.accepted}
            busy={accept.isPending}
            onClick={() => accept.mutate({ accepted: !draft.accepted })}
          >
            {draft.accepted && <Check className="text-accent" aria-hidden />}
            {draft.accepted ? "Accepted" : "Accept"}
          </Button>
          <Button onClick={() => copy(letterText(draft))}>
            {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
            {copied ? "Copied" : "Copy"}
          </Button>
          <a href={link.href} className={buttonClass()}>
            <Mail aria-hidden />
            Open as email draft
          </a>
        </div>
        <ErrorNotice error={accept.error} />
        <p className="text-xs text-muted">
          Askback sends nothing itself.
          {link.shortened &&
            " Your text is too long for an email link, so the draft holds its key part. Copy gives all of it."}
        </p>
      </div>
    </div>
  );
}
