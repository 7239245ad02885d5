import { deflateSync } from "node:zlib";

export const PNG = Buffer.from(
  "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b550000000a49444154789c636000000002000148afa4710000000049454e44ae426082",
  "hex",
);

/** Draws each line under the last. */
export const textPage = (...lines: string[]) =>
  `BT /F1 1 Tf 2 TL 20 780 Td ${lines.map((line) => `(${line}) '`).join(" ")} ET`;

/** A PDF with a page for each content stream. `packings` is how many times over each is deflated already. */
export function makePdf(pages: (string | Buffer)[], { locked = false, packings = 0 } = {}): Buffer {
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
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F1 3 0 R >> >> /Contents ${6 + 2 * index} 0 R >>`,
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
