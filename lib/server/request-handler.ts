import { randomBytes, randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { CLIENT_ADDRESS_HEADER } from "@/lib/accounts/accounts";
import { errorReply } from "@/lib/http/error-reply";
import { isApiPath, refuseUnknownEndpoint } from "@/lib/http/known-endpoint";
import { pagePolicy } from "@/lib/http/page-policy";
import { refuseForeign, type SiteSettings } from "@/lib/http/same-site";
import { toAppError } from "@/lib/protocol/app-error";
import type { Logger } from "@/lib/runtime/logger";
import { admission } from "./admission";
import { requestIds } from "./create-logger";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const REQUESTS_PER_TURN = 10;
/** Polled or plentiful, so they are logged only at the debug level. */
const ROUTINE = /^\/(_next\/|api\/(health|model)$|icon)/;

function protect(request: IncomingMessage, response: ServerResponse, path: string, dev: boolean): void {
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Referrer-Policy", "same-origin");
  if (isApiPath(path) || path.startsWith("/_next/")) return;
  const nonce = randomBytes(16).toString("base64");
  const policy = pagePolicy(nonce, dev);
  response.setHeader("Content-Security-Policy", policy);
  // Next reads the nonce for its own scripts from the first of these, and the layout from the second.
  Object.assign(request.headers, { "content-security-policy": policy, "x-nonce": nonce });
}

/** What every request goes through before Next sees it. */
export function requestHandler(
  next: Handler,
  { site, dev, logger }: { site: SiteSettings; dev: boolean; logger: Logger },
) {
  const admit = admission(REQUESTS_PER_TURN);

  async function handle(request: IncomingMessage, response: ServerResponse, path: string): Promise<void> {
    try {
      protect(request, response, path, dev);
      refuseForeign(request, site);
      if (isApiPath(path)) refuseUnknownEndpoint(request.method ?? "", path);
      request.headers[CLIENT_ADDRESS_HEADER] = request.socket.remoteAddress;
      await next(request, response);
    } catch (error) {
      if (response.headersSent) return void response.destroy();
      const { status, headers, body } = errorReply(toAppError(error), path);
      response.writeHead(status, { ...headers, "Content-Type": "application/json" }).end(JSON.stringify(body));
    }
  }

  return (request: IncomingMessage, response: ServerResponse): void => {
    const started = performance.now();
    // A query can hold a search or a sign-in code, so it is never logged.
    const [path = "/"] = (request.url ?? "").split("?");
    const given = String(request.headers["x-request-id"] ?? "");
    const request_id = /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
    response.setHeader("X-Request-Id", request_id);

    response.on("close", () => {
      const entry = { request_id, method: request.method, path: path.slice(0, 200), status: response.statusCode };
      logger[ROUTINE.test(path) ? "debug" : "info"](
        { ...entry, ms: Math.round(performance.now() - started) },
        "Request",
      );
      // Many clients read the refusal of a body only once they have sent all of it.
      if (!request.complete) request.removeAllListeners("data").resume();
    });
    admit(() => void requestIds.run(request_id, () => handle(request, response, path)));
  };
}
