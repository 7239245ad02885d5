import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { sendJson, sendReply, type MockReply } from "./mock-openai-reply";

type Part = { type: string; text?: string; image_url?: { url: string } };

interface RequestBody {
  model?: string;
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
  messages: { role: string; content: string | Part[] }[];
  tools?: { type: string; function: { name: string } }[];
  response_format?: { type: string };
  [parameter: string]: unknown;
}

interface MockRequest {
  body: RequestBody;
  headers: IncomingHttpHeaders;
  /** It asked for structured output. */
  structured: boolean;
  /** The client went away before the reply ended. */
  aborted: boolean;
}

/** A function is given the request's body. */
type Script = MockReply | ((body: RequestBody) => MockReply);

interface MockOptions {
  /** What /v1/models lists: names, or whole entries. */
  models?: (string | object)[];
  /** When set, any other key gets 401. */
  apiKey?: string;
  defaultReply?: Script;
  /** Features that are refused every time, without using up a scripted reply. */
  refuse?: ("tools" | "images" | "json_schema")[];
  /** False keeps `requests` empty, for long benchmarks. */
  record?: boolean;
  port?: number;
}

/** For a reply's `hold`: `mock.enqueue({ text: "a b c", hold })`, and later `release()`. */
export function createHold() {
  let release = () => {};
  const hold = new Promise<void>((resolve) => (release = resolve));
  return { hold, release };
}

const partsOf = (body: RequestBody) =>
  body.messages.flatMap(({ content }) => (Array.isArray(content) ? content : [{ type: "text", text: content }]));

const USES = {
  tools: (body: RequestBody) => Boolean(body.tools),
  images: (body: RequestBody) => partsOf(body).some((part) => part.type === "image_url"),
  json_schema: (body: RequestBody) => body.response_format?.type === "json_schema",
};

/** The second form is how Askback asks a server that refuses `response_format`. */
const isStructured = ({ response_format, messages: [first] }: RequestBody) =>
  (response_format !== undefined && response_format.type !== "text") ||
  (first?.role === "system" && typeof first.content === "string" && first.content.includes("fits this JSON Schema"));

/** A scripted OpenAI-compatible server on loopback. With nothing queued it answers "A mock answer.", or `{}`. */
export async function startMockOpenAi(options: MockOptions = {}) {
  const fresh = () => ({
    replies: [] as Script[],
    objects: [] as Script[],
    fallback: options.defaultReply ?? "A mock answer.",
    models: options.models ?? ["mock-model"],
    refused: options.refuse ?? [],
    routes: {} as Record<string, () => object>,
  });
  let script = fresh();
  const requests: MockRequest[] = [];

  async function handle(request: IncomingMessage, response: ServerResponse) {
    if (options.apiKey && request.headers.authorization !== `Bearer ${options.apiKey}`) {
      const message = `Incorrect API key provided: ${request.headers.authorization?.slice(7)}.`;
      return sendJson(response, 401, { error: { message, code: "invalid_api_key" } });
    }
    if (request.url === "/v1/models") {
      const data = script.models.map((model) => (typeof model === "string" ? { id: model, object: "model" } : model));
      return sendJson(response, 200, { object: "list", data });
    }
    const own = script.routes[request.url?.split("?")[0] ?? ""];
    if (own) return sendJson(response, 200, own());
    if (request.url !== "/v1/chat/completions") return sendJson(response, 404, { error: { message: "Not found." } });

    const body = (await json(request)) as RequestBody;
    const record = { body, headers: request.headers, structured: isStructured(body), aborted: false };
    if (options.record !== false) requests.push(record);
    let dropped = false;
    response.on("close", () => (record.aborted = !response.writableEnded && !dropped));

    const refused = script.refused.find((feature) => USES[feature](body));
    const next = () =>
      record.structured ? (script.objects.shift() ?? "{}") : (script.replies.shift() ?? script.fallback);
    const reply: Script = refused ? { fault: `refuse_${refused}` } : next();
    await sendReply(response, body, typeof reply === "function" ? reply(body) : reply, () => {
      dropped = true;
      response.destroy();
    });
  }

  const server = createServer((request, response) => void handle(request, response).catch(() => response.destroy()));
  await once(server.listen({ port: options.port ?? 0, host: "127.0.0.1", backlog: 2048 }), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    /** Chat completion requests, oldest first. */
    requests,
    enqueue: (...replies: Script[]) => void script.replies.push(...replies),
    /** Queues values, sent as JSON, for structured-output requests. */
    enqueueObject: (...values: unknown[]) => void script.objects.push(...values.map((value) => JSON.stringify(value))),
    /** Queues raw text or a fault for structured-output requests. */
    enqueueObjectReply: (...replies: Script[]) => void script.objects.push(...replies),
    setDefault: (reply: Script) => void (script.fallback = reply),
    setModels: (models: (string | object)[]) => void (script.models = models),
    /** A server's own routes, such as Ollama's `/api/ps`. */
    setRoutes: (routes: Record<string, () => object>) => void (script.routes = routes),
    setRefused: (...features: (keyof typeof USES)[]) => void (script.refused = features),
    reset() {
      script = fresh();
      requests.length = 0;
    },
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
