import { Spinner } from "./spinner";

export function Loading({ label = "Loading…" }: { label?: string }) {
  return (
    <p role="status" className="m-auto flex animate-late items-center justify-center gap-2 p-6 text-sm text-muted">
      <Spinner />
      {label}
    </p>
  );
}
