import { useDeferredValue, type ReactNode } from "react";
import { cx } from "../ui/cx";

/** The buttons under a message. With a mouse they show on hover, and their room is kept so that nothing jumps. */
export function ActionRow({ isShown, children }: { isShown?: boolean; children: ReactNode }) {
  // Buttons that nobody can see yet are drawn after the message.
  const isDrawn = useDeferredValue(true, isShown === true);
  return (
    <div
      className={cx(
        "-mx-1.5 flex min-h-8 flex-wrap items-center transition-opacity group-hover:opacity-100 focus-within:opacity-100 finger:min-h-11",
        !isShown && "pointer-fine:opacity-0",
      )}
    >
      {isDrawn && children}
    </div>
  );
}
