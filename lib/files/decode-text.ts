import { isUtf8 } from "node:buffer";

const SAMPLE_BYTES = 8192;
/** Control characters, but for white space, the escape of coloured logs and DOS's end of file. */
const CONTROL = /[\0-\x08\x0E-\x19\x1C-\x1F]/g;
const NOT_WRITING = /[\p{Co}\p{Cn}\uFFFD]/gu;
/** Bytes 0x80 to 0x9F. Some releases of Node decode Windows-1252 as Latin-1, which has controls there. */
const WINDOWS_1252 = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
/** A log may have a stray NUL or two. */
const hasFewControls = (text: string) =>
  count(text, CONTROL) <= Math.max(Math.min(2, text.length / 4), text.length / 100);

/** Which UTF-16 a file that starts with `start` is in, if it is in either. */
export function utf16Encoding(start: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (start[0] === 0xff && start[1] === 0xfe) return "utf-16le";
  if (start[0] === 0xfe && start[1] === 0xff) return "utf-16be";
  const sample = Buffer.from(start.subarray(0, SAMPLE_BYTES));
  if (hasFewControls(sample.toString("latin1"))) return undefined;

  // Any two bytes make some character, so the right order is the one that gives writing, with ASCII in it.
  const [little = 0, big = 0] = ["utf-16le", "utf-16be"].map((encoding) => {
    const text = new TextDecoder(encoding).decode(sample, { stream: true });
    const isWriting = count(text, CONTROL) + count(text, NOT_WRITING) <= text.length / 200;
    return isWriting ? count(text, /[ -~]/g) + 10 * count(text, /[ \t\r\n]/g) : 0;
  });
  if (little === 0 && big === 0) return undefined;
  return little >= big ? "utf-16le" : "utf-16be";
}

function decode(data: Uint8Array): string {
  const utf16 = utf16Encoding(data);
  const text = new TextDecoder(utf16 ?? "utf-8").decode(data);
  const marked = data[0] === 0xef && data[1] === 0xbb && data[2] === 0xbf;
  // Windows-1252 seldom forms a UTF-8 sequence by chance, so a file with more good ones than bad is damaged UTF-8.
  if (utf16 || marked || !text.includes("\uFFFD") || isUtf8(data)) return text;
  if (count(text, /[^\0-\x7F\uFFFD]/g) > count(text, /\uFFFD/g)) return text;
  return Buffer.from(data)
    .toString("latin1")
    .replace(/[\x80-\x9F]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` line ends. Undefined if it is not text. */
export function decodeText(data: Uint8Array): string | undefined {
  const text = decode(data);
  return hasFewControls(text) ? text.replace(/\r\n?/g, "\n") : undefined;
}
