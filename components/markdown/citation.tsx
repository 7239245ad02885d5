import { useContext, type MouseEvent, type ReactNode } from "react";
import { safeUrl } from "@/lib/client/markdown/safe-url";
import { CitedSources, passageId } from "./cited-sources";

function unfold(event: MouseEvent<HTMLAnchorElement>) {
  event.preventDefault();
  const passage = document.getElementById(event.currentTarget.hash.slice(1));
  passage?.setAttribute("open", "");
  passage?.querySelector("summary")?.focus({ preventScroll: true });
  passage?.scrollIntoView({ block: "nearest" });
}

/** A link that opens a web page, or unfolds a passage under the answer. A number with no source stays text. */
export function Citation({ children }: { children?: ReactNode }) {
  const { messageId, sources } = useContext(CitedSources);
  const source = sources.find(({ number }) => children === `[${number}]` || children === `${number}`);
  const page = safeUrl(source?.url, ["http:", "https:"]);
  if (!source || !(page || source.passage)) return children;
  const opens = source.passage
    ? { href: `#${passageId(messageId, source)}`, onClick: unfold }
    : { href: page, target: "_blank", rel: "noopener noreferrer" };
  return (
    <a {...opens} title={source.title} className="text-accent underline underline-offset-2">
      {children}
    </a>
  );
}
