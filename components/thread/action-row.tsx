import type { ReactNode } from "react";
import { cx } from "../ui/cx";

/** The buttons under a message. With a mouse they show on hover, and their room is kept so that nothing jumps. */
export function ActionRow({ isShown, children }: { isShown?: boolean; children: ReactNode }) {
  return (
    <div
      className={cx(
        "-mx-1.5 flex min-h-8 flex-wrap items-center transition-opacity group-hover:opacity-100 focus-within:opacity-100",
        !isShown && "pointer-fine:opacity-0",
      )}
    >
      {children}
    </div>
  );
}
