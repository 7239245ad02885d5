import type { IncomingMessage, RequestListener } from "node:http";
import { createRequestListener } from "@remix-run/node-fetch-server";
import { respondWithTurn } from "@/lib/http/respond-with-turn";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

const chat = route(endpoints.chat, async ({ request, chat, body }) => respondWithTurn(request, await chat.send(body)));

const health = route(endpoints.health, async ({ services }) => {
  const health = await services.health();
  return Response.json(health, { status: health.error ? 503 : 200 });
});

const listen = (handle: typeof chat) =>
  createRequestListener((request) => handle(request, { params: Promise.resolve({}) }));

/**
 * The routes that go round Next. Its handling would cost more than the rest of the wait for a first token, and loading
 * its code for routes would hold up the first health check.
 */
const DIRECT_ROUTES = new Map<string, RequestListener>([
  [endpoints.chat.path, listen(chat)],
  [endpoints.health.path, listen(health)],
]);

export const directRoute = ({ url = "" }: IncomingMessage) => DIRECT_ROUTES.get(url.split("?", 1)[0] ?? "");
