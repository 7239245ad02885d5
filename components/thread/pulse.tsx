/** Stands where the answer is about to appear. */
export function Pulse() {
  return (
    <div role="img" aria-label="Working on an answer" className="flex h-7 items-center">
      <span className="size-3 animate-pulse rounded-full bg-accent" />
    </div>
  );
}
