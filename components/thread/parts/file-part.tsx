import { formatBytes } from "@/lib/client/format-bytes";
import type { Attachment } from "@/lib/protocol/attachment";
import { attachmentUrl, FileChip } from "../../composer/file-chip";

export function FilePart({ file }: { file: Attachment }) {
  return (
    <a href={attachmentUrl(file)} download={file.name} className="block w-fit max-w-full rounded-xl">
      <FileChip name={file.name} detail={file.notice ?? formatBytes(file.size)} attachment={file} />
    </a>
  );
}
