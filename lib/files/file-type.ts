/** The kinds of image that both browsers and models take, by their first bytes. */
const IMAGES: [string, RegExp][] = [
  ["image/png", /^\x89PNG\r\n\x1A\n/],
  ["image/jpeg", /^\xFF\xD8\xFF/],
  ["image/gif", /^GIF8[79]a[^]{0,7}[\0-\x08]/],
  ["image/webp", /^RIFF[^]{4}WEBPVP8/],
];

/** What people often try to attach, and what to do instead. */
const UNSUPPORTED: [RegExp, string][] = [
  [/^PK\x03\x04/, "is a zip archive or an office document. Save it as PDF, CSV or text, and attach that"],
  [/^\xD0\xCF\x11\xE0/, "is an office document. Save it as PDF, CSV or text, and attach that"],
  [
    /^(?:\0[^]{3}ftyp(?:hei|mif|avi)|II\*\0|MM\0\*|BM[^]{4}\0{4})/,
    "is a kind of image that models do not take. Save it as PNG or JPEG, and attach that",
  ],
  [/^(?:\xFF\xFE\0\0|\0\0\xFE\xFF)/, "is in UTF-32. Save it as UTF-8, and attach that"],
];

const TEXT_TYPES = new Map([
  ["csv", "text/csv"],
  ["tsv", "text/tab-separated-values"],
  ["md", "text/markdown"],
  ["json", "application/json"],
]);

const head = (data: Uint8Array, length = 32) => Buffer.from(data.subarray(0, length)).toString("latin1");
const extension = (name: string) => name.slice(name.lastIndexOf(".") + 1).toLowerCase();

export const imageType = (data: Uint8Array) => IMAGES.find(([, start]) => start.test(head(data)))?.[0];

export const whyUnsupported = (data: Uint8Array) => UNSUPPORTED.find(([start]) => start.test(head(data)))?.[1];

/** Readers allow junk before a PDF's header, but so placed it could as well be a text about PDFs. */
export function isPdf(name: string, data: Uint8Array): boolean {
  const header = head(data, 1024).indexOf("%PDF-");
  return header === 0 || (header > 0 && extension(name) === "pdf");
}

export const mediaType = (name: string, data: Uint8Array) =>
  imageType(data) ?? (isPdf(name, data) ? "application/pdf" : (TEXT_TYPES.get(extension(name)) ?? "text/plain"));
