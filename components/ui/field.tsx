import { useId, type ReactNode } from "react";

/** For an input, a textarea or a select. Phones zoom in on a field whose text is under 16 px. */
export const inputClass =
  "min-h-9 w-full min-w-0 rounded-lg border border-line-strong bg-raised px-3 py-1.5 text-base font-normal " +
  "focus-visible:-outline-offset-1 disabled:opacity-60 sm:text-sm";

interface Props {
  label: string;
  hint?: ReactNode;
  /** Spread the argument on the control. It ties the label and the hint to it, and styles it. */
  children: (control: { id: string; "aria-describedby": string | undefined; className: string }) => ReactNode;
}

export function Field({ label, hint, children }: Props) {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {children({ id, "aria-describedby": hintId, className: inputClass })}
      {hint && (
        <p id={hintId} className="text-[0.8125rem] text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
