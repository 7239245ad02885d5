import type { Attachment } from "@/lib/protocol/attachment";
import { attachmentUrl, FileChip, fileDetail } from "../../composer/file-chip";
import { FileTextLink } from "../../composer/file-text-link";
import { DownloadLink } from "../../ui/download-link";

/** An image that `isAnswer` is what was asked for, so it is shown whole. */
export function FilePart({ file, isAnswer }: { file: Attachment; isAnswer?: boolean }) {
  return (
    <div className="flex items-end gap-1">
      <DownloadLink href={attachmentUrl(file)} name={file.name} className="block w-fit min-w-0 rounded-xl">
        {file.kind === "image" && isAnswer && (
          // eslint-disable-next-line @next/next/no-img-element -- it is private, so no image service may fetch it
          <img src={attachmentUrl(file)} alt="" className="mb-1.5 max-h-96 max-w-full rounded-xl border" />
        )}
        <FileChip name={file.name} detail={fileDetail(file)} attachment={file} />
      </DownloadLink>
      <FileTextLink file={file} />
    </div>
  );
}
