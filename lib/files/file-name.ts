/** Controls, and the direction marks that can disguise an extension. */
const HIDDEN = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** The last part of a path, with nothing hidden in it. */
export const fileName = (path: string) =>
  path.split(/[/\\]/).at(-1)?.replace(HIDDEN, "").trim().toWellFormed() || "file";
