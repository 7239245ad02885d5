import type { IncomingMessage } from "node:http";
import { createRequestListener } from "@remix-run/node-fetch-server";
import { respondWithTurn } from "@/lib/http/respond-with-turn";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

const post = route(endpoints.chat, async ({ request, chat, body }) => respondWithTurn(request, await chat.send(body)));

export const isChat = ({ url = "" }: IncomingMessage) => url.split("?", 1)[0] === endpoints.chat.path;

/** The one route that goes round Next, whose handling would cost more than the rest of the wait for a first token. */
export const answerChat = createRequestListener((request) => post(request, { params: Promise.resolve({}) }));
