import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { projectPath } from "@/lib/runtime/project-path";
import { acceptsGzip } from "./accepts-gzip";

const TYPES: Record<string, string> = { ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8" };

/**
 * With this first line, Chrome compiles a whole script on another thread as it arrives. Otherwise it stops the page to
 * compile each function at its first call. The minifier would remove it, so it is added here.
 */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

const compress = (file: string) => gzipSync((file.endsWith(".js") ? COMPILE_HINT : "") + readFileSync(file, "utf8"));

/**
 * Serves the build's scripts and styles, each compressed once. Next would compress them again for every visitor. The
 * result says whether it has answered.
 */
export function staticFiles(): (request: IncomingMessage, response: ServerResponse) => boolean {
  const folder = projectPath(".next/static");
  // Only a file that is listed here is ever read, whatever a URL says.
  const files = new Map<string, { file: string; type: string; gzipped?: Buffer }>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const type = TYPES[path.extname(name)];
    if (type)
      files.set(encodeURI(`/_next/static/${name.replaceAll(path.sep, "/")}`), { file: path.join(folder, name), type });
  }

  return (request, response) => {
    const found = files.get(request.url ?? "");
    if (!found || request.method !== "GET" || !acceptsGzip(request)) return false;
    found.gzipped ??= compress(found.file);
    response.writeHead(200, {
      "Content-Type": found.type,
      "Content-Encoding": "gzip",
      "Content-Length": found.gzipped.length,
      // Each name holds a hash of its content.
      "Cache-Control": "public, max-age=31536000, immutable",
      Vary: "Accept-Encoding",
    });
    response.end(found.gzipped);
    return true;
  };
}
