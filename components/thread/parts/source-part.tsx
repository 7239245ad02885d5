import { safeUrl } from "@/lib/client/markdown/safe-url";
import { t } from "@/lib/client/text/t";
import type { Source } from "@/lib/protocol/part";
import { Folded } from "./folded";

export function SourcePart({ source: { number, title, url, passage } }: { source: Source }) {
  const href = safeUrl(url, ["http:", "https:"]);
  const name = (
    <>
      <span className="shrink-0 tabular-nums">[{number}]</span>
      <bdi className="truncate">{title}</bdi>
    </>
  );
  if (passage) {
    const page = passage.page !== undefined && (
      <span className="shrink-0">{t("answer.page", { page: passage.page })}</span>
    );
    return (
      <Folded
        summary={
          <>
            {name} {page}
          </>
        }
      >
        <blockquote dir="auto">{passage.text}</blockquote>
      </Folded>
    );
  }
  return (
    <a
      href={href}
      target="_blank"
      rel="noopener noreferrer"
      className="flex min-h-7 w-fit max-w-full items-center gap-1.5 rounded text-sm text-muted hover:text-ink"
    >
      {name} {href && <span className="max-w-[45%] shrink-0 truncate underline">{new URL(href).host}</span>}
    </a>
  );
}
