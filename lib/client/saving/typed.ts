import type { Attachment } from "@/lib/protocol/attachment";

export interface Upload {
  key: string;
  name: string;
  /** Null until the server has read the file. */
  attachment: Attachment | null;
}

/** What a person has written. Only a note has a title, and only a draft has files. */
export interface Typed {
  title: string;
  text: string;
  files: Upload[];
}

export const BLANK: Typed = { title: "", text: "", files: [] };

export const isSame = (a: Typed, b: Typed) =>
  a.title === b.title &&
  a.text === b.text &&
  a.files.length === b.files.length &&
  a.files.every(({ key }, index) => key === b.files[index]?.key);

/** All that either holds, with the first one's title. */
export function joined(first: Typed, second: Typed): Typed {
  const texts = [first.text, second.text];
  const added = second.files.filter(({ key }) => !first.files.some((file) => file.key === key));
  return {
    title: first.title || second.title,
    text: first.text === second.text ? first.text : texts.filter(Boolean).join("\n\n"),
    files: [...first.files, ...added],
  };
}
