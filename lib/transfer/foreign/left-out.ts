import type { LeftOut } from "@/lib/protocol/transfer";

type Kind = keyof LeftOut;

export function addUp(total: LeftOut, more: LeftOut = {}): void {
  for (const [kind, count] of Object.entries(more) as [Kind, number][]) total[kind] = (total[kind] ?? 0) + count;
}

/** Counts what one conversation loses. For an image or a file, it gives the line that stands in its place. */
export function omissions() {
  const counts: LeftOut = {};
  function count(kind: Kind): "" {
    counts[kind] = (counts[kind] ?? 0) + 1;
    return "";
  }
  return {
    counts,
    count,
    image: () => `${count("images")}[An image was here. It was not imported.]`,
    file: (name?: string | null) => `${count("files")}[${name || "A file"} was attached here. It was not imported.]`,
  };
}

export type Omissions = ReturnType<typeof omissions>;
