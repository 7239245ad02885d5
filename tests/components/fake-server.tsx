import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { vi } from "vitest";
import { ChatArea } from "@/components/chat-area";
import { Providers } from "@/components/providers";
import { branch, changed, summary } from "../client/fixtures";

export const preferences = {
  ask: "normally",
  model_words_questions: false,
  instructions: "",
  instructions_version: "v0",
  model: null,
  home: null,
  live_lookups: false,
};

export const refusal = (status, code, message) => Response.json({ error: { code, message } }, { status });

/** A reply of server-sent events that the test writes one at a time. */
export function eventStream() {
  let controller;
  const response = new Response(new ReadableStream({ start: (given) => (controller = given) }));
  return {
    response,
    send: (event, data) => controller.enqueue(Buffer.from(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`)),
    end: () => controller.close(),
  };
}

/** The start of a turn whose last two messages are the request and its answer. */
export function startOf(messages) {
  const [user_message, message] = messages.slice(-2);
  return { conversation_id: summary.id, conversation: summary, user_message, message: changed(message, {}, "") };
}

export function wholeTurn(messages, done = {}) {
  const stream = eventStream();
  stream.send("start", startOf(messages));
  stream.send("done", { conversation_id: summary.id, message: messages.at(-1), action: null, ...done });
  stream.end();
  return stream.response;
}

/** Stands in for `fetch`. A route is JSON, a response, or a function of the body. Any other call never ends. */
export function serve(routes = {}) {
  const all = {
    "GET /api/preferences": preferences,
    "GET /api/model": {
      model: { kind: "remote", name: "big", destination: "models.example" },
      status: { state: "ready" },
    },
    "GET /api/workspaces": { workspaces: [] },
    ...routes,
  };
  const calls = [];
  vi.stubGlobal("fetch", async (url, { method = "GET", body } = {}) => {
    const route = `${method} ${url.split("?")[0]}`;
    const sent = typeof body === "string" ? JSON.parse(body) : body;
    calls.push({ route, sent });
    if (!(route in all)) return new Promise(() => {});
    const reply = typeof all[route] === "function" ? await all[route](sent) : all[route];
    return reply instanceof Response ? reply : Response.json(reply);
  });
  return (route) => calls.filter((call) => call.route === route).map((call) => call.sent);
}

export const show = (view) => ({ ...render(<Providers>{view}</Providers>), user: userEvent.setup() });

/** Shows a conversation that holds `messages`, or a new chat. `sentTo` gives the bodies that a route was sent. */
export async function openChat(messages = [], routes = {}) {
  const sentTo = serve({ "GET /api/conversations/c1": { ...summary, messages: branch(...messages) }, ...routes });
  const view = show(<ChatArea conversationId={messages.length > 0 ? "c1" : null} />);
  if (messages.length > 0) await screen.findByRole("region", { name: "Messages" });
  return { ...view, sentTo, composer: screen.getByRole("textbox", { name: "Message" }) };
}

export const button = (name) => screen.getByRole("button", { name });
export const noButton = (name) => screen.queryByRole("button", { name }) === null;
