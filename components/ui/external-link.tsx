import type { ReactNode } from "react";
import { safeUrl } from "@/lib/client/markdown/safe-url";

/** A link that someone else wrote. If it is not safe to follow, only its text is shown. */
export function ExternalLink({ href, children }: { href?: string; children?: ReactNode }) {
  const url = safeUrl(href);
  if (!url) return children;
  return (
    <a
      href={url}
      title={url}
      target="_blank"
      rel="noopener noreferrer"
      className="text-accent underline underline-offset-2"
    >
      {children}
    </a>
  );
}
