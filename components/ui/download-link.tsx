import type { ReactNode } from "react";
import { download } from "@/lib/client/download";

interface Props {
  href: string;
  /** By default the server names the file. */
  name?: string;
  className: string;
  children: ReactNode;
}

export function DownloadLink({ name = "", ...link }: Props) {
  return (
    <a
      {...link}
      download={name}
      onClick={(event) => {
        event.preventDefault();
        download(link.href, name);
      }}
    />
  );
}
