import { t } from "@/lib/client/text/t";

/** Stands where the answer is about to appear. It is still at first, so that a short wait has no frames to draw. */
export function Pulse({ text }: { text?: string }) {
  return (
    <div className="flex min-h-7 items-center gap-2.5 text-sm text-muted">
      <span
        role="img"
        aria-label={t("answer.working")}
        className="size-3 shrink-0 animate-pulse rounded-full bg-accent [animation-delay:250ms]"
      />
      {text}
    </div>
  );
}
