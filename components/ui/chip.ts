/** For a small button beside an answer, such as another reading or an offered option. */
export const chipClass =
  "min-h-7 rounded-full border px-2.5 text-[0.8125rem] wrap-anywhere text-ink transition-colors enabled:hover:bg-hover " +
  "disabled:opacity-50 aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:font-medium";
