/** The value of a complete object or array. A number is left out, since more digits may follow. */
export function wholeJson(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}
