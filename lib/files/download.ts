import { fileName } from "./file-name";
import { imageType } from "./file-type";

function disposition(how: "inline" | "attachment", givenName: string): string {
  const name = fileName(givenName);
  const plain = name.replace(/[^\w .()-]/g, "_");
  const exact = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `${how}; filename="${plain}"; filename*=UTF-8''${exact}`;
}

/** A reply that a browser saves or shows, and never runs as a page. */
export function download(body: BodyInit, name: string, type: string, how: "inline" | "attachment" = "attachment") {
  return new Response(body, {
    headers: {
      "Content-Type": type,
      "Content-Disposition": disposition(how, name),
      "Content-Security-Policy": "sandbox; default-src 'none'",
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "private, no-store",
    },
  });
}

/** The type comes from the bytes each time, so nothing that was stored or imported can choose it. */
export function downloadAttachment({ name, data }: { name: string; data: Uint8Array }): Response {
  const image = imageType(data);
  const response = download(
    data as BodyInit,
    name,
    image ?? "application/octet-stream",
    image ? "inline" : "attachment",
  );
  response.headers.set("Content-Length", String(data.length));
  return response;
}
