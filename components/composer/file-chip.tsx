import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes } from "@/lib/client/format-bytes";
import { fromServer } from "@/lib/client/text/from-server";
import type { Attachment } from "@/lib/protocol/attachment";
import { Spinner } from "../ui/spinner";

export const attachmentUrl = ({ id }: Attachment) => `/api/attachments/${encodeURIComponent(id)}`;

/** What could not be read of a file, or else its size. */
export const fileDetail = ({ notice, size }: Attachment) => (notice ? fromServer(notice) : formatBytes(size));

interface Props {
  name: string;
  detail: string;
  /** Null while it is being uploaded. */
  attachment: Attachment | null;
  children?: ReactNode;
}

export function FileChip({ name, detail, attachment, children }: Props) {
  return (
    <span className="flex max-w-80 items-center gap-2.5 rounded-xl border bg-raised p-1.5 text-sm">
      <span className="grid size-10 shrink-0 place-items-center overflow-hidden rounded-lg bg-accent-soft text-accent">
        {!attachment && <Spinner />}
        {attachment?.kind === "text" && <FileText className="size-5" aria-hidden />}
        {attachment?.kind === "image" && (
          // eslint-disable-next-line @next/next/no-img-element -- it is private, so no image service may fetch it
          <img src={attachmentUrl(attachment)} alt="" className="size-10 object-cover" />
        )}
      </span>
      <span className="min-w-0 pe-1.5">
        <bdi className="block truncate font-medium">{name}</bdi>
        <span className="block text-xs text-muted">{detail}</span>
      </span>
      {children}
    </span>
  );
}
