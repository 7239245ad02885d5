/** A rough stem: enough for "tomatoes" to meet "tomato", and "deleting" to meet "delete". */
export function stem(word: string): string {
  if (word.length < 4) return word;
  const singular = word.replace(/ies$/, "y").replace(/(?<![su])s$/, "");
  const root = singular.replace(/ied$/, "y").replace(/(?<=...)(?:ing|ed)$/, "");
  return root.length < 4 ? root : root.replace(/e$/, "").replace(/([a-z])\1$/, "$1");
}
