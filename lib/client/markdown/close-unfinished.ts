import remend from "remend";
import { formulasIn } from "./maths/find-formulas";

const OPTIONS = { linkMode: "text-only", katex: false, htmlTags: false, singleTilde: false } as const;

/** Closes the emphasis, code or link that a running answer ends in. The marks inside formulas open nothing. */
export function closeUnfinished(text: string): string {
  let masked = "";
  for (const { start, end } of formulasIn(text)) masked += text.slice(masked.length, start) + "x".repeat(end - start);
  const closed = remend(masked + text.slice(masked.length), OPTIONS);
  return closed.startsWith(masked) ? text.slice(0, masked.length) + closed.slice(masked.length) : text;
}
