import { useId, type ReactNode } from "react";

export const boxClass = "min-w-0 rounded-xl border bg-raised";

interface Props {
  title: string;
  text?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Panel({ title, text, action, children }: Props) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="flex flex-col gap-3">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="max-w-2xl grow basis-72">
          <h2 id={id} className="text-lg font-semibold">
            {title}
          </h2>
          {text && <p className="text-sm text-muted">{text}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
