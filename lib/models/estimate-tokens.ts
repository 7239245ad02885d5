/** A server's tokenizer is not known. Counting bytes comes close for Chinese as well as English. */
const BYTES_PER_TOKEN = 3.5;
export const estimateTokens = (text: string) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

/** Many local models spend a token on each digit and separator, so a table takes far more room than its bytes suggest. */
export function estimateWarily(text: string): number {
  const rest = text.replace(/[\d\t,.;:|-]+/g, "");
  return estimateTokens(rest) + text.length - rest.length;
}
