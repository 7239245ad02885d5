import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What today's programs write. With the DOS and mainframe code pages too, a few words of French can pass for Hebrew. */
const ENCODINGS = `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
  cp932 euc-jis-2004 gb18030 big5hkscs cp949 cp874 koi8-r koi8-u iso-8859-2 mac-roman
  windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258`;

/** The text of a file, with `\n` line ends. Undefined if the detector says that it is not text. */
export function decodeText(data: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(data, { maxBytes: data.length, includeEncodings: ENCODINGS.split(/\s+/) });
  // To iconv, UTF-8 with a byte-order mark is plain UTF-8.
  return encoding ? iconv.decode(data, encoding.replace(/-sig$/i, "")).replace(/\r\n?/g, "\n") : undefined;
}
