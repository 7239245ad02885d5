import { ScanText } from "lucide-react";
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
      aria-label={`See what the model reads of ${file.name}`}
      title="See what the model reads"
      className="grid size-8 shrink-0 place-items-center rounded-lg text-muted hover:bg-hover hover:text-ink"
    >
      <ScanText className="size-4" aria-hidden />
    </a>
  );
}
