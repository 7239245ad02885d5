export const rowClass =
  "flex min-h-9 w-full items-center gap-2.5 rounded-lg px-2.5 text-start text-sm -outline-offset-2 transition-colors " +
  "hover:bg-hover aria-[current=page]:bg-hover aria-[current=page]:font-medium [&>svg]:size-4 [&>svg]:shrink-0 [&>svg]:text-muted";

export const headingClass = "px-2.5 py-1.5 text-xs font-medium text-muted";
