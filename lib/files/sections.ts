import type { Section } from "./reading";

// A file's text is stored and exported as one string, in which a line such as "[Page 3]" begins each section.

const LABEL_LINE = /^\[(Page \d+|Slide \d+|Sheet: .*)\]\n/m;

export const joinSections = (sections: Section[]) =>
  sections
    .filter(({ text }) => text.trim())
    .map(({ label, text }) => (label ? `[${label}]\n${text}` : text))
    .join("\n\n");

export function splitSections(text: string): Section[] {
  const [start = "", ...rest] = text.split(LABEL_LINE);
  const sections: Section[] = [{ text: start }];
  for (let at = 0; at < rest.length; at += 2)
    sections.push({ label: rest[at] as Section["label"], text: rest[at + 1] ?? "" });
  return sections.filter((section) => section.text.trim());
}
