import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

/** One quiet line that opens to show the rest. */
export function Folded({ id, summary, children }: { id?: string; summary: ReactNode; children: ReactNode }) {
  return (
    <details id={id} className="group/folded min-w-0 text-sm text-muted">
      <summary className="flex min-h-7 w-fit max-w-full list-none items-center gap-1.5 rounded hover:text-ink [&::-webkit-details-marker]:hidden">
        {summary}
        <ChevronRight className="size-4 shrink-0 transition-transform group-open/folded:rotate-90" aria-hidden />
      </summary>
      <div className="mt-1 flex flex-col gap-2 border-s-2 ps-3 leading-6 wrap-anywhere whitespace-pre-wrap">
        {children}
      </div>
    </details>
  );
}
