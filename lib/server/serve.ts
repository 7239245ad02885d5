import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { provideServices } from "@/lib/http/services";
import { AppError } from "@/lib/protocol/app-error";
import type { Logger } from "@/lib/runtime/logger";
import { projectPath } from "@/lib/runtime/project-path";
import { codeOf } from "@/lib/store/store-errors";
import { createServices, type Services } from "./create-services";
import { directRoute } from "./direct-routes";
import { keepFirstPage } from "./keep-first-page";
import { requestHandler } from "./request-handler";
import { routeRequests } from "./route-requests";
import { refuseOpenNetwork, type Settings } from "./settings";
import { staticFiles } from "./static-files";

/** Long enough to upload the largest import on a slow line. */
const REQUEST_TIMEOUT_MS = 60 * 60_000;
/** Longer than a proxy keeps an idle connection, so that it never reuses one that is closing. */
const KEEP_ALIVE_MS = 75_000;
const LAST_RESPONSES_MS = 1000;

const LISTEN_PROBLEMS: Record<string, string> = {
  EADDRINUSE: "something else is using that port",
  EACCES: "this user may not use that port",
  EADDRNOTAVAIL: "this computer has no such address",
  ENOTFOUND: "there is no such host name",
};

async function listen(server: Server, { PORT, HOST }: Settings): Promise<number> {
  try {
    await once(server.listen({ port: PORT, host: HOST, backlog: 2048 }), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const problem = LISTEN_PROBLEMS[codeOf(cause)] ?? codeOf(cause);
    throw new AppError("unavailable", `Cannot listen on ${HOST}:${PORT}: ${problem}. Set another PORT or HOST.`, {
      cause,
    });
  }
}

async function startNext(settings: Settings, services: Services, port: number, dev: boolean) {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  const { default: next } = await import("next");
  const app = next({ dev, dir: projectPath(), hostname: settings.HOST, port, quiet: true, webpack: true });
  await app.prepare();
  const render = app.getRequestHandler();
  const handle = dev ? render : keepFirstPage(render, async (headers) => (await services.session(headers)).user?.id);
  const serveStatic = dev ? undefined : staticFiles();
  return async (request: IncomingMessage, response: ServerResponse) => {
    const answer = directRoute(request);
    if (answer) answer(request, response);
    else if (!serveStatic?.(request, response)) await handle(request, response);
  };
}

/** Starts the app. The port is taken first, so that a second start fails before it touches the first one's answers. */
export async function serve(settings: Settings, logger: Logger, { dev }: { dev: boolean }) {
  refuseOpenNetwork(settings);
  await routeRequests(settings);
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS });
  const port = await listen(server, settings);

  const starting = (async () => {
    const services = await createServices(settings, logger);
    provideServices(services);
    return { services, next: await startNext(settings, services, port, dev) };
  })();
  const site = {
    host: settings.HOST,
    publicUrl: settings.PUBLIC_URL,
    allowedHosts: settings.ALLOWED_HOSTS.split(/[\s,]+/),
  };
  server.on(
    "request",
    requestHandler(async (request, response) => (await starting).next(request, response), { site, dev, logger }),
  );
  const { services } = await starting;

  const host = ["0.0.0.0", "::"].includes(settings.HOST) ? "localhost" : settings.HOST;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${port}`,
    async stop(): Promise<void> {
      const closed = once(server.close(), "close");
      await services.finishAnswers();
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      await Promise.race([closed, sleep(LAST_RESPONSES_MS)]);
      clearInterval(sweep);
      server.closeAllConnections();
      await services.close();
    },
  };
}
