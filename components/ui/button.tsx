import type { ComponentProps } from "react";
import { cx } from "./cx";
import { Spinner } from "./spinner";

const VARIANTS = {
  primary: "bg-accent text-on-accent not-disabled:hover:bg-accent-strong",
  secondary: "border bg-raised not-disabled:hover:bg-hover",
  ghost: "text-muted not-disabled:hover:bg-hover not-disabled:hover:text-ink",
  danger: "bg-danger text-page not-disabled:hover:opacity-90",
};
const SIZES = { md: "min-h-9 px-3.5 py-1.5", sm: "min-h-8 px-2.5 py-1" };

type Variant = keyof typeof VARIANTS;
type Size = keyof typeof SIZES;

/** For a link that should look like a button. */
export const buttonClass = (variant: Variant = "secondary", size: Size = "md") =>
  cx(
    "inline-flex max-w-full shrink-0 items-center justify-center gap-1.5 rounded-lg text-sm font-medium",
    "transition-colors disabled:opacity-50 [&>svg]:size-4 [&>svg]:shrink-0",
    VARIANTS[variant],
    SIZES[size],
  );

interface Props extends ComponentProps<"button"> {
  variant?: Variant;
  size?: Size;
  /** Shows a spinner and ignores clicks. It is not disabled, which would drop the keyboard's focus. */
  busy?: boolean;
}

export function Button({ variant, size, busy, className, children, onClick, ...props }: Props) {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      className={cx(buttonClass(variant, size), busy && "[&>svg~svg]:hidden", className)}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}
