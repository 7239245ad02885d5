/** The kinds of image that both browsers and models take, by their first bytes. */
const IMAGES: [string, RegExp][] = [
  ["image/png", /^\x89PNG\r\n\x1A\n/],
  ["image/jpeg", /^\xFF\xD8\xFF/],
  ["image/gif", /^GIF8[79]a[^]{0,7}[\0-\x08]/],
  ["image/webp", /^RIFF[^]{4}WEBPVP8/],
];

/** HEIC, AVIF, TIFF and BMP, which people often try to attach. */
const OTHER_IMAGE = /^(?:\0[^]{3}ftyp(?:hei|mif|avi)|II\*\0|MM\0\*|BM[^]{4}\0{4})/;

const OFFICE_TYPES = new Map([
  ["docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"],
  ["xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"],
  ["pptx", "application/vnd.openxmlformats-officedocument.presentationml.presentation"],
  ["odt", "application/vnd.oasis.opendocument.text"],
  ["ods", "application/vnd.oasis.opendocument.spreadsheet"],
  ["odp", "application/vnd.oasis.opendocument.presentation"],
  ["xls", "application/vnd.ms-excel"],
]);

const TEXT_TYPES = new Map([
  ["csv", "text/csv"],
  ["tsv", "text/tab-separated-values"],
  ["md", "text/markdown"],
  ["json", "application/json"],
]);

const head = (data: Uint8Array, length = 32) => Buffer.from(data.subarray(0, length)).toString("latin1");
const extension = (name: string) => name.slice(name.lastIndexOf(".") + 1).toLowerCase();

export const imageType = (data: Uint8Array) => IMAGES.find(([, start]) => start.test(head(data)))?.[0];

export const isOtherImage = (data: Uint8Array) => OTHER_IMAGE.test(head(data));

/** Readers allow junk before a PDF's header, but so placed it could as well be a text about PDFs. */
function isPdf(name: string, data: Uint8Array): boolean {
  const header = head(data, 1024).indexOf("%PDF-");
  return header === 0 || (header > 0 && extension(name) === "pdf");
}

/** A web page goes by its name, since the same bytes in a .txt file are code that someone wants read. */
export function formatOf(name: string, data: Uint8Array) {
  if (isPdf(name, data)) return "pdf";
  if (head(data).startsWith("PK\x03\x04")) return "zip";
  if (head(data).startsWith("\xD0\xCF\x11\xE0")) return "compound";
  return /^x?html?$/.test(extension(name)) ? "html" : "text";
}

export function mediaType(name: string, data: Uint8Array): string {
  const office = OFFICE_TYPES.get(extension(name)) ?? "application/octet-stream";
  const text = TEXT_TYPES.get(extension(name)) ?? "text/plain";
  const types = { pdf: "application/pdf", zip: office, compound: office, html: text, text };
  return imageType(data) ?? types[formatOf(name, data)];
}
