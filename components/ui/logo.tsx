export function Logo({ className = "size-6" }: { className?: string }) {
  return (
    <svg viewBox="0 0 32 32" className={className} aria-hidden>
      <path className="fill-accent" d="M16 2a14 14 0 1 1 0 28H4a2 2 0 0 1-2-2V16A14 14 0 0 1 16 2Z" />
      <path
        className="fill-none stroke-on-accent"
        strokeLinecap="round"
        strokeWidth="2.8"
        d="M11.8 12.6a4.3 4.3 0 1 1 6.6 3.6c-1.5 1-2.4 1.5-2.4 2.6M16 23.4v.1"
      />
    </svg>
  );
}
