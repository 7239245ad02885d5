import { CircleAlert, Info } from "lucide-react";
import type { ReactNode } from "react";
import { cx } from "./cx";

interface Props {
  tone?: "info" | "error";
  /** A button that does what the text suggests. */
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "info", action, children }: Props) {
  const isError = tone === "error";
  const Icon = isError ? CircleAlert : Info;
  return (
    <div
      className={cx(
        "flex flex-wrap items-center gap-x-3 gap-y-2 rounded-xl border px-3.5 py-2.5 text-sm",
        isError ? "border-danger/25 bg-danger-soft" : "bg-panel text-muted",
      )}
    >
      <div role={isError ? "alert" : undefined} className="flex min-w-0 grow basis-56 gap-2.5">
        <Icon className={cx("mt-0.5 size-4 shrink-0", isError && "text-danger")} aria-hidden />
        <div className="min-w-0 grow wrap-anywhere">{children}</div>
      </div>
      {action}
    </div>
  );
}
