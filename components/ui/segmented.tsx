import { useId } from "react";

interface Props<T extends string> {
  label: string;
  options: readonly { value: T; label: string }[];
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

/** A row of a few choices, of which one is always on. */
export function Segmented<T extends string>({ label, options, value, onChange, disabled }: Props<T>) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className="inline-flex w-fit max-w-full flex-wrap rounded-[0.625rem] bg-hover p-0.5"
    >
      {options.map((option) => (
        <label
          key={option.value}
          className="relative rounded-lg px-2.5 py-1 text-center text-sm font-medium text-muted outline-accent transition-colors hover:text-ink has-checked:bg-page dark:has-checked:bg-line-strong has-checked:text-ink has-checked:shadow-card has-focus-visible:outline-2 has-disabled:opacity-60 sm:px-3"
        >
          <input
            type="radio"
            name={name}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={option.value === value}
            disabled={disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
