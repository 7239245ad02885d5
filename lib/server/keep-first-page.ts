import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import { gunzipSync, gzipSync } from "node:zlib";
import { createHeaders } from "@remix-run/node-fetch-server";
import { LRUCache } from "lru-cache";
import { chooseLocale } from "@/lib/http/choose-locale";
import { acceptsGzip } from "./accepts-gzip";
import type { Handler } from "./request-handler";

interface KeptPage {
  /** The HTML, cut at each place where the nonce goes. */
  pieces: string[];
  headers: OutgoingHttpHeaders;
}

const MOST_PAGES = 100;
const KEPT_HEADERS = ["content-type", "cache-control", "vary"];

/** Calls `onSent` with the body of `response`, if all of it is sent. */
function record(response: ServerResponse, onSent: (body: string) => void): void {
  const chunks: Uint8Array[] = [];
  for (const name of ["write", "end"] as const) {
    const send = response[name].bind(response) as (...given: unknown[]) => never;
    response[name] = (chunk?: unknown, ...rest: unknown[]) => {
      if (typeof chunk === "string" || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk));
      return send(chunk, ...rest);
    };
  }
  response.once("finish", () => {
    const body = Buffer.concat(chunks);
    onSent(String(response.getHeader("content-encoding") === "gzip" ? gunzipSync(body) : body));
  });
}

/** Nothing, unless this is the account's whole page and every copy of the nonce was found. */
function cutAtNonce(html: string, nonce: string, account: string): string[] | undefined {
  if (!html.includes(`data-account="${account}"`) || !html.endsWith("</html>")) return;
  const pieces = html.split(nonce);
  // React may break its data across two scripts in the middle of a nonce, which leaves at least one half whole.
  const halves = [nonce.slice(0, nonce.length / 2), nonce.slice(nonce.length / 2)];
  return pieces.some((piece) => halves.some((half) => piece.includes(half))) ? undefined : pieces;
}

/**
 * The page at `/` differs only by account, language and nonce, and the browser can do nothing while Next
 * draws it. So `render` draws it once for each account and language, and later visits get that copy with their own nonce.
 */
export function keepFirstPage(render: Handler, accountOf: (headers: Headers) => Promise<string | undefined>): Handler {
  const pages = new LRUCache<string, KeptPage>({ max: MOST_PAGES });

  return async (request, response) => {
    // With an `rsc` header, Next's router is asking for data and not for HTML.
    if (request.url !== "/" || request.method !== "GET" || request.headers.rsc) return render(request, response);
    const headers = createHeaders(request);
    const account = await accountOf(headers).catch(() => undefined);
    if (!account) return render(request, response);

    const key = `${chooseLocale(headers)} ${account}`;
    const nonce = String(request.headers["x-nonce"]);
    const page = pages.get(key);
    if (page) {
      const html = page.pieces.join(nonce);
      const isZipped = acceptsGzip(request);
      const body = isZipped ? gzipSync(html) : Buffer.from(html);
      response.writeHead(200, {
        ...page.headers,
        "content-length": body.length,
        ...(isZipped && { "content-encoding": "gzip" }),
      });
      return void response.end(body);
    }

    // Next would compress the copy in whichever way the browser prefers.
    request.headers["accept-encoding"] = acceptsGzip(request) ? "gzip" : "identity";
    record(response, (html) => {
      const pieces = response.statusCode === 200 && cutAtNonce(html, nonce, account);
      const sent = Object.entries(response.getHeaders()).filter(([name]) => KEPT_HEADERS.includes(name));
      if (pieces) pages.set(key, { pieces, headers: Object.fromEntries(sent) });
    });
    return render(request, response);
  };
}
