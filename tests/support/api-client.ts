import { EventSourceParserStream } from "eventsource-parser/stream";

interface CallOptions {
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

async function* eventsOf(response: Response) {
  const stream = response.body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { id, event, data } of stream as unknown as AsyncIterable<{
    id?: string;
    event?: string;
    data: string;
  }>) {
    yield { id, event, data: JSON.parse(data) };
  }
}

/** Calls a running app. A body is sent as JSON, unless it is bytes or a string. */
export function apiClient(url: string, always: Record<string, string> = {}) {
  const send = (method: string, path: string, body?: unknown, { headers, signal }: CallOptions = {}) =>
    fetch(url + path, {
      method,
      signal,
      redirect: "manual",
      headers: { "content-type": "application/json", ...always, ...headers },
      body: body instanceof Uint8Array || typeof body === "string" ? (body as BodyInit) : JSON.stringify(body),
    });

  async function call(method: string, path: string, body?: unknown, options?: CallOptions) {
    const response = await send(method, path, body, options);
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson && text ? JSON.parse(text) : undefined,
    };
  }

  /** Server-sent events, read one step at a time. With no body it is a GET. */
  async function stream(path: string, body?: unknown, headers: Record<string, string> = {}) {
    const leave = new AbortController();
    const options = { headers: { accept: "text/event-stream", ...headers }, signal: leave.signal };
    const response = await send(body ? "POST" : "GET", path, body, options);
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    const source = eventsOf(response);
    const events: (Awaited<ReturnType<typeof source.next>>["value"] & object)[] = [];

    async function until(...names: string[]) {
      for (let next = await source.next(); !next.done; next = await source.next()) {
        events.push(next.value);
        if (names.includes(next.value.event ?? "")) return next.value;
      }
      throw new Error(`The stream ended with no ${names.join(" or ")}: ${JSON.stringify(events.at(-1))}`);
    }
    return {
      response,
      events,
      until,
      end: () => until("done", "error"),
      text: () => events.flatMap(({ event, data }) => (event === "delta" ? data.text : [])).join(""),
      close: () => leave.abort(),
    };
  }

  /** An interactive chat turn that must succeed. */
  async function chat(body: object) {
    const reply = await call("POST", "/api/chat", { interactive_mode: true, ...body });
    if (reply.status !== 200) throw new Error(`/api/chat gave ${reply.status}: ${reply.text}`);
    return reply.body;
  }

  return {
    call,
    stream,
    chat,
    get: (path: string, options?: CallOptions) => call("GET", path, undefined, options),
    post: (path: string, body: unknown = {}, options?: CallOptions) => call("POST", path, body, options),
    put: (path: string, body: unknown) => call("PUT", path, body),
    patch: (path: string, body: unknown) => call("PATCH", path, body),
    delete: (path: string) => call("DELETE", path),
    /** The same person, at another server. */
    at: (other: string) => apiClient(other, always),
    /** The same client, with more headers on every call. */
    with: (headers: Record<string, string>) => apiClient(url, { ...always, ...headers }),
  };
}

export type ApiClient = ReturnType<typeof apiClient>;
