export type CountTokens = (text: string) => number;

const GAP = "\n[… cut to fit …]\n";

/** Takes out the middle: a request is usually at one end of a long message, and its material in between. */
export function cutText(text: string, maxTokens: number, count: CountTokens): string {
  let result = text;
  let keep = text.length;
  for (let tokens = count(text); tokens > maxTokens && keep > 0; tokens = count(result)) {
    keep = Math.floor(keep * Math.min(0.95, Math.max(0, maxTokens) / tokens));
    const tailLength = Math.floor(keep / 3);
    const head = text.slice(0, keep - tailLength).replace(/[\ud800-\udbff]$/, "");
    const tail = text.slice(text.length - tailLength).replace(/^[\udc00-\udfff]/, "");
    result = head + GAP + tail;
  }
  return result;
}
