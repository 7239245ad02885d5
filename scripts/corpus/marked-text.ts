import type { Tag } from "@/lib/encoder/encoder";

export interface Mark {
  tag: Tag;
  start: number;
  end: number;
}

export interface MarkedText {
  text: string;
  marks: Mark[];
}

/** A tag's opening and closing signs, such as `["{", "}"]`. */
export type Signs = Partial<Record<Tag, [open: string, close: string]>>;

/** Takes the signs out of a line, and notes what each pair enclosed. Pairs may nest. A lone sign is dropped. */
export function parseMarks(line: string, signs: Signs): MarkedText {
  const pairs = Object.entries(signs) as [Tag, [string, string]][];
  const opened = new Map<Tag, number>();
  const marks: Mark[] = [];
  let text = "";
  for (let at = 0; at < line.length;) {
    const closing = pairs.find(([tag, [, close]]) => opened.has(tag) && line.startsWith(close, at));
    const opening = pairs.find(([, [open]]) => line.startsWith(open, at));
    if (closing) {
      marks.push({ tag: closing[0], start: opened.get(closing[0]) ?? 0, end: text.length });
      opened.delete(closing[0]);
      at += closing[1][1].length;
    } else if (opening) {
      opened.set(opening[0], text.length);
      at += opening[1][0].length;
    } else text += line.charAt(at++);
  }
  return { text, marks };
}
