/** True for a complete object or array. A number is left out, since more digits may follow. */
export function isWholeJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
