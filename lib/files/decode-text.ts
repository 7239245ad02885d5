import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What today's programs write. With the DOS and mainframe code pages too, a few words of French can pass for Hebrew. */
const ENCODINGS = `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
  cp932 euc-jis-2004 gb18030 big5hkscs cp949 cp874 koi8-r koi8-u iso-8859-2 mac-roman
  windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258`;

/** Control characters, but for white space, the escape of coloured logs and DOS's end of file. */
const CONTROL = /[\0-\x08\x0E-\x19\x1C-\x1F]/g;

/** A log may have a stray NUL or two. */
const hasFewControls = (text: string) =>
  (text.match(CONTROL)?.length ?? 0) <= Math.max(Math.min(2, text.length / 4), text.length / 100);

/** The text of a file, with `\n` line ends. Undefined if it is not text. */
export function decodeText(data: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(data, { maxBytes: data.length, includeEncodings: ENCODINGS.split(/\s+/) });
  // The detector names none for a coloured log, or for a table that starts with "BMI" as a bitmap does.
  const text = iconv.decode(data, encoding?.replace(/-sig$/i, "") ?? "utf-8");
  return hasFewControls(text) ? text.replace(/\r\n?/g, "\n") : undefined;
}
