// A dollar sign is also money, a price range and a shell variable, and a formula's end may be missing. These rules look
// only at the shape of what stands between two delimiters. When in doubt it is text, since text is never harmed.

/** What stands between a pair of delimiters, and the characters on either side of the pair. */
export interface Candidate {
  opener: string;
  tex: string;
  before: string;
  after: string;
  isAlone: boolean;
}

const SIGN = /[\\^_=+<>]/;
const WORD = /\p{L}{3}|[\p{sc=Han}\p{sc=Hangul}]/u;
const SENTENCE = /\p{L}{2},? \p{L}{2,},? \p{L}{2}|[，。]/u;
const TABLE_ROW = /^\|[^\\]*\|$/;
const BLANK_LINE = /\n[ \t\r>]*\n/;

/** Words belong in a formula as the names of commands, and inside braces. */
const bare = (tex: string) => tex.replace(/\{[^{}]*\}|\\[a-z]+/gi, "\\");
const isWords = (tex: string) => !SIGN.test(tex) && WORD.test(tex) && /\s|[^\0-\u052F]/.test(tex);

/** Lines of prose between two delimiters mean that the first was never closed. */
function holdsProse(tex: string): boolean {
  const lines = tex.split("\n").map((line) => line.replace(/^[ \t>]+/, "").trim());
  const crossesParagraphs = BLANK_LINE.test(tex);
  return lines.some(
    (line) => isWords(line) || TABLE_ROW.test(line) || (crossesParagraphs && SENTENCE.test(bare(line))),
  );
}

/** As in "($) or ($)" and "$5-$". An operator may end a superscript. */
const isFragment = (tex: string) => /^[),;:"”’/]|(?<![\\^_])[-–+=/(*~"“]$/.test(tex) && !/^[+=]$/.test(tex);

function fitsOneDollar({ tex, before, after }: Candidate): boolean {
  // "H$_2$O" and "$n$th" are maths, while "US$5" and "$HOME/$USER" are not.
  const isScript = /^[_^\\]/.test(tex);
  if (/[a-z\d]/i.test(before) && !isScript) return false;
  if (/[a-z\d{(]/i.test(after) && !isScript && !(/^[a-z]$|[\\^]/.test(tex) && /[a-z]/.test(after))) return false;
  if (/^\s/.test(tex) !== /\s$/.test(tex)) return false;
  if (/^\s/.test(tex)) return /^\s+[a-z]\s+$/i.test(tex) || (SIGN.test(tex) && !/^\s+[+=<>]|[,.<>]\s+$/.test(tex));
  return SIGN.test(tex) || !/^\d.* [a-z]{2}/i.test(tex);
}

export function isMaths(candidate: Candidate): boolean {
  const { opener, tex, after, isAlone } = candidate;
  const inner = tex.trim();
  if (!inner || tex.includes("`")) return false;
  const isMultiline = tex.includes("\n");
  if (isMultiline ? holdsProse(tex) : isWords(inner)) return false;
  // "\[1\]" is an escaped citation.
  if (opener === "\\[") return SIGN.test(inner) || isMultiline || (isAlone && !/^\d+$/.test(inner));
  if (!opener.startsWith("$")) return true;

  // A closer that leans on the next word is really the next formula's opener.
  if (/\s$/.test(tex) && /[a-z\d\\]/i.test(after)) return false;
  const isPadded = /^\s/.test(tex) && /\s$/.test(tex);
  if (isPadded && !SIGN.test(inner) && /^(?:\p{Ll}{2,}|[^\p{L}\d]+)$/u.test(inner)) return false;
  if (opener === "$$" && isAlone) return true;
  if (isMultiline) return SIGN.test(inner) && !isFragment(inner);
  if (isFragment(inner) || inner.includes("**") || SENTENCE.test(bare(inner))) return false;
  return opener === "$$" || fitsOneDollar(candidate);
}
