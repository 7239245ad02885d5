import { formatBytes } from "@/lib/client/format-bytes";
import type { Attachment } from "@/lib/protocol/attachment";
import { attachmentUrl, FileChip } from "../composer/file-chip";

export function AttachmentList({ attachments }: { attachments: Attachment[] }) {
  if (attachments.length === 0) return null;
  return (
    <ul aria-label="Attachments" className="flex max-w-[85%] flex-wrap justify-end gap-2">
      {attachments.map((attachment) => (
        <li key={attachment.id} className="max-w-full">
          <a href={attachmentUrl(attachment)} download={attachment.name} className="block rounded-xl">
            <FileChip
              name={attachment.name}
              detail={attachment.notice ?? formatBytes(attachment.size)}
              attachment={attachment}
            />
          </a>
        </li>
      ))}
    </ul>
  );
}
