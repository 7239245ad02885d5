import { bold } from "../foreign/markdown";

const OPENER = /^:::writing\b(.*)$/;
const HEADING = /\b(?:subject|title)=["“]([^"”]*)["”]/;
const FENCE = /^\s*(?:```|~~~)/;

/** ChatGPT draws `:::writing{subject="…"}` to `:::` as a card with a draft in it. This keeps the draft and its heading. */
export function unwrapWriting(text: string): string {
  if (!text.includes(":::writing")) return text;
  let [isOpen, inCode] = [false, false];
  const lines = text.split("\n").map((line) => {
    if (FENCE.test(line)) inCode = !inCode;
    if (inCode) return line;
    const attributes = OPENER.exec(line.trim())?.[1];
    if (attributes !== undefined) {
      isOpen = true;
      const heading = bold(HEADING.exec(attributes)?.[1]);
      return heading && `\n${heading}\n`;
    }
    if (!isOpen || !line.trimEnd().endsWith(":::")) return line;
    isOpen = false;
    return line.trimEnd().slice(0, -3);
  });
  return lines.join("\n").trim();
}
