import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** `cut` and `hang` come after half of the bytes. A number is a status. */
type Fault = "cut" | "hang" | "corrupt" | "ignore_range" | number;

const LARGE_BYTES = 1000;

async function listen(handler: RequestListener) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

/** Serves files keyed `owner/name/file` as Hugging Face does: small ones itself, and large ones from a second host. */
export async function startMockHub(initial: Record<string, Buffer | string> = {}) {
  const files = new Map(Object.entries(initial));
  const requests: { host: "hub" | "storage"; method?: string; url?: string; headers: IncomingHttpHeaders }[] = [];
  const faults: Fault[] = [];

  const bytesAt = (url = "") => {
    const content = files.get(url.slice(1).replace("/resolve/main", ""));
    return content === undefined ? undefined : Buffer.from(content);
  };

  const sendFile: RequestListener = (request, response) => {
    const whole = bytesAt(request.url) ?? Buffer.alloc(0);
    const fault = request.method === "GET" ? faults.shift() : undefined;
    if (typeof fault === "number") return response.writeHead(fault).end();
    const from = fault === "ignore_range" ? 0 : Number(/\d+/.exec(request.headers.range ?? "")?.[0] ?? 0);
    const body = fault === "corrupt" ? whole.subarray(from).map((byte) => ~byte) : whole.subarray(from);
    response.writeHead(from > 0 ? 206 : 200, { "content-length": body.length });
    if (fault !== "cut" && fault !== "hang") return response.end(body);
    response.write(body.subarray(0, body.length / 2));
    if (fault === "cut") setTimeout(() => response.destroy(), 200);
  };

  const storage = await listen((request, response) => {
    requests.push({ host: "storage", method: request.method, url: request.url, headers: request.headers });
    response.setHeader("etag", `"${"0".repeat(64)}"`);
    sendFile(request, response);
  });

  const hub = await listen((request, response) => {
    const { method, url = "", headers } = request;
    requests.push({ host: "hub", method, url, headers });
    if (url.startsWith("/api/models/")) {
      const prefix = `${url.slice("/api/models/".length)}/`;
      const names = [...files.keys()].filter((key) => key.startsWith(prefix));
      const siblings = names.map((key) => ({ rfilename: key.slice(prefix.length) }));
      return response.writeHead(names.length > 0 ? 200 : 404).end(JSON.stringify({ siblings }));
    }
    const bytes = bytesAt(url);
    if (!bytes) return response.writeHead(404).end();
    if (bytes.length < LARGE_BYTES) {
      response.setHeader(
        "etag",
        `"${createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex")}"`,
      );
      return sendFile(request, response);
    }
    const etag = `"${createHash("sha256").update(bytes).digest("hex")}"`;
    response
      .writeHead(302, { location: storage.url + url, "x-linked-etag": etag, "x-linked-size": bytes.length })
      .end();
  });

  return {
    url: hub.url,
    files,
    requests,
    /** Each fault meets one download, in order. */
    fail: (...next: Fault[]) => void faults.push(...next),
    close() {
      hub.close();
      storage.close();
    },
  };
}
