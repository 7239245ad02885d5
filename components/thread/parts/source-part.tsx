import { safeUrl } from "@/lib/client/markdown/safe-url";
import { t } from "@/lib/client/text/t";
import type { Source } from "@/lib/protocol/part";
import { cx } from "../../ui/cx";
import { Folded } from "./folded";

/** A page with no title of its own is named by its address, which then need not be shown again. */
const namesHost = (title: string, host: string) =>
  [host, host.replace(/^www\./, "")].some((each) => title.split("/")[0] === each);

export function SourcePart({ id, source: { number, title, url, passage } }: { id: string; source: Source }) {
  const href = safeUrl(url, ["http:", "https:"]);
  const host = href && new URL(href).host;
  const isNamedByHost = host !== undefined && namesHost(title, host);
  const name = (
    <>
      <span className="shrink-0 tabular-nums">[{number}]</span>
      <bdi className={cx("truncate", isNamedByHost && "underline")}>{title}</bdi>
    </>
  );
  if (passage) {
    const page = passage.page !== undefined && (
      <span className="shrink-0">{t("answer.page", { page: passage.page })}</span>
    );
    return (
      <Folded
        id={id}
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
      {name} {host && !isNamedByHost && <span className="max-w-[45%] shrink-0 truncate underline">{host}</span>}
    </a>
  );
}
