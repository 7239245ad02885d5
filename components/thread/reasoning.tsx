import { ChevronRight } from "lucide-react";
import { Spinner } from "../ui/spinner";

export function Reasoning({ text, isGoing }: { text: string; isGoing: boolean }) {
  return (
    <details className="group/reasoning text-sm text-muted">
      <summary className="flex min-h-7 w-fit list-none items-center gap-1.5 rounded hover:text-ink [&::-webkit-details-marker]:hidden">
        {isGoing && <Spinner />}
        {isGoing ? "Thinking…" : "Thinking"}
        <ChevronRight className="size-4 transition-transform group-open/reasoning:rotate-90" aria-hidden />
      </summary>
      <p dir="auto" className="mt-1 border-s-2 ps-3 leading-6 wrap-anywhere whitespace-pre-wrap">
        {text.trim()}
      </p>
    </details>
  );
}
