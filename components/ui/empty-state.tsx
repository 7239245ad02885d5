import type { ReactNode } from "react";

export function EmptyState({ title, text, children }: { title: string; text: string; children?: ReactNode }) {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center gap-2 p-6 text-center">
      <h2 className="text-lg font-semibold">{title}</h2>
      <p className="mb-2 text-sm text-muted">{text}</p>
      {children}
    </div>
  );
}
