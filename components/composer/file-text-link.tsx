import { ScanText } from "lucide-react";
import { t } from "@/lib/client/text/t";
import type { Attachment } from "@/lib/protocol/attachment";
import { attachmentUrl } from "./file-chip";

/** Opens the text that was read from a file. A tab of its own can show millions of characters, and search them. */
export function FileTextLink({ file }: { file: Attachment }) {
  if (file.kind !== "text") return null;
  return (
    <a
      href={`${attachmentUrl(file)}/text`}
      target="_blank"
      rel="noopener"
      aria-label={t("files.see_text_of", { name: file.name })}
      title={t("files.see_text")}
      className="grid size-8 shrink-0 place-items-center rounded-lg text-muted hover:bg-hover hover:text-ink"
    >
      <ScanText className="size-4" aria-hidden />
    </a>
  );
}
