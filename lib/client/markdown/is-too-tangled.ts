const MOST_MARKS_IN_A_PARAGRAPH = 2000;
const DEEP_NESTING = /^[ \t]*(?:>[ \t]*|(?:[-*+]|\d{1,9}[.)])[ \t]+){30}/;

/** The Markdown parser takes quadratic time on runs of marks, such as a model stuck in a loop writes. */
export function isTooTangled(markdown: string): boolean {
  let marks = 0;
  let inCode = false;
  for (const line of markdown.split("\n")) {
    if (/^\s*```[^`]*$/.test(line)) inCode = !inCode;
    if (inCode) continue;
    // A blank line, a list item or a table row starts the count again.
    if (/^\s*(?:$|\||[-*+] |\d{1,9}[.)] )/.test(line)) marks = 0;
    marks += line.match(/[*_~[\]`<$]/g)?.length ?? 0;
    if (marks > MOST_MARKS_IN_A_PARAGRAPH || DEEP_NESTING.test(line)) return true;
  }
  return false;
}
