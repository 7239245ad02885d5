import { useId } from "react";

interface Props {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: Props) {
  const id = useId();
  return (
    <div className="flex items-start justify-between gap-6">
      <div>
        <label htmlFor={id} className="text-sm font-medium">
          {label}
        </label>
        <p id={`${id}-hint`} className="text-[0.8125rem] text-muted">
          {hint}
        </p>
      </div>
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={checked}
        aria-describedby={`${id}-hint`}
        onClick={() => onChange(!checked)}
        className="group shrink-0 rounded-full finger:-my-2.5"
      >
        <span className="block h-6 w-10 rounded-full bg-line-strong p-0.5 transition-colors group-aria-checked:bg-accent">
          <span className="block size-5 rounded-full bg-page dark:not-group-aria-checked:bg-ink shadow-card transition-transform group-aria-checked:translate-x-4" />
        </span>
      </button>
    </div>
  );
}
