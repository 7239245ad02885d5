import { deflateSync } from "node:zlib";
import JSZip from "jszip";

export const PNG = Buffer.from(
  "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b550000000a49444154789c636000000002000148afa4710000000049454e44ae426082",
  "hex",
);

const CHINESE_FONT = `<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [
  << /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >>
  /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>`;

/** Draws each line under the last. */
export const textPage = (...lines: string[]) =>
  `BT /F1 1 Tf 1.2 TL 20 780 Td ${lines.map((line) => `(${line}) '`).join(" ")} ET`;

/** A PDF with a page for each content stream. `packings` is how many times over each is deflated already. */
export function makePdf(pages: (string | Buffer)[], { locked = false, packings = 0, annotations = "" } = {}): Buffer {
  const key = `<${"ab".repeat(32)}>`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${5 + 2 * index} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    `<< /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`,
    ...pages.flatMap((content, index) => {
      const stream = deflateSync(typeof content === "string" ? Buffer.from(content, "latin1") : content);
      const filters = "/FlateDecode ".repeat(packings + 1);
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F1 3 0 R /F2 ${CHINESE_FONT} >> >> /Annots [${annotations}] /Contents ${6 + 2 * index} 0 R >>`,
        `<< /Length ${stream.length} /Filter [${filters}] >>\nstream\n${stream.toString("latin1")}\nendstream`,
      ];
    }),
  ];
  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `<< /Size ${objects.length + 1} /Root 1 0 R ${locked ? `/Encrypt 4 0 R /ID [${key} ${key}]` : ""} >>`;
  return Buffer.from(`${body}${table}trailer\n${trailer}\nstartxref\n${body.length}\n%%EOF\n`, "latin1");
}

export function makeZip(files: Record<string, string>): Promise<Buffer> {
  const zip = new JSZip();
  for (const [name, text] of Object.entries(files)) zip.file(name, text);
  return zip.generateAsync({ type: "nodebuffer" });
}

const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Each link is its id, its type and its target. */
export const links = (...each: string[][]) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${each
    .map(([id, type, target]) => `<Relationship Id="${id}" Type="${OFFICE}/${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;

/** `parts` are named for their type, such as `numbering` or `header`. */
export function makeDocx(body: string, parts: Record<string, string> = {}, others: Record<string, string> = {}) {
  const xml = (root: string, inside: string) =>
    `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="m">${inside}</w:${root}>`;
  return makeZip({
    "_rels/.rels": links(["main", "officeDocument", "word/document.xml"]),
    "word/document.xml": xml("document", `<w:body>${body}</w:body>`),
    "word/_rels/document.xml.rels": links(...Object.keys(parts).map((type) => [type, type, `${type}.xml`])),
    ...Object.fromEntries(Object.entries(parts).map(([type, inside]) => [`word/${type}.xml`, xml(type, inside)])),
    ...others,
  });
}

export const wordParagraph = (text: string, settings = "") =>
  `<w:p><w:pPr>${settings}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

export const makeOpenDocument = (kind: string, body: string, styles = "", masters = "") =>
  makeZip({
    "styles.xml": `<office:document-styles><office:master-styles>${masters}</office:master-styles></office:document-styles>`,
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    "META-INF/manifest.xml": '<manifest xmlns="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0"/>',
    "content.xml": `<office:document-content>${styles}<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });
