import type { ChatModel, ModelEvent, ModelRequest, ObjectRequest, OpenAiJson } from "@/lib/models/chat-model";
import type { ModelInfo, ModelState } from "@/lib/protocol/model-status";

/** A string is text, an error is thrown, and a promise holds the answer until it settles or the request is aborted. */
type Step = string | ModelEvent | Error | Promise<unknown>;
type FakeReply = Step | Step[];

function untilAborted(promise: Promise<unknown>, signal?: AbortSignal) {
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
    promise.then(resolve, reject);
  });
}

/** The scripted model that unit tests share. With nothing queued it answers "A fake answer." and gives no object. */
export function createFakeModel(options: { info?: Partial<ModelInfo>; models?: string[] } = {}) {
  const info: ModelInfo = { kind: "remote", name: "fake-model", destination: "fake.test", ...options.info };
  const replies: FakeReply[] = [];
  const objects: unknown[] = [];
  let state: ModelState = { state: "ready" };

  async function* play(signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    let reason: "stop" | "tool_calls" = "stop";
    for (const step of [replies.shift() ?? "A fake answer."].flat()) {
      signal?.throwIfAborted();
      if (step instanceof Error) throw step;
      if (step instanceof Promise) await untilAborted(step, signal);
      else if (typeof step === "string") yield { type: "text", text: step };
      else {
        yield step;
        if (step.type === "finish") return;
        if (step.type === "tool_call") reason = "tool_calls";
      }
    }
    signal?.throwIfAborted();
    yield { type: "finish", reason };
  }

  const envelope = (object: string) => ({ id: "chatcmpl-fake", object, created: 0, model: info.name });

  const fake = {
    requests: [] as ModelRequest[],
    objectRequests: [] as ObjectRequest<unknown>[],
    relayed: [] as OpenAiJson[],
    closed: false,
    /** Queues answers for `stream`, `relay` and `relayStream`. */
    enqueue: (...next: FakeReply[]) => void replies.push(...next),
    /** Queues values for `generateObject`. One that does not fit the schema gives null, as with a real model. */
    enqueueObject: (...next: unknown[]) => void objects.push(...next),
    setState: (next: ModelState) => void (state = next),

    info: () => info,
    state: () => state,
    listModels: async () => options.models ?? (info.name ? [info.name] : []),
    stream(request: ModelRequest) {
      fake.requests.push(request);
      return play(request.signal);
    },
    async generateObject<T>(request: ObjectRequest<T>) {
      fake.objectRequests.push(request);
      if (state.state !== "ready" || objects.length === 0) return null;
      return request.schema.safeParse(objects.shift()).data ?? null;
    },
    async relay(body: OpenAiJson, signal: AbortSignal) {
      fake.relayed.push(body);
      let content = "";
      let reason = "stop";
      for await (const event of play(signal)) {
        if (event.type === "text") content += event.text;
        if (event.type === "finish") reason = event.reason;
      }
      return {
        ...envelope("chat.completion"),
        choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: reason }],
        usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
      };
    },
    async *relayStream(body: OpenAiJson, signal: AbortSignal) {
      fake.relayed.push(body);
      const chunk = (delta: object, finish_reason: string | null) => ({
        ...envelope("chat.completion.chunk"),
        choices: [{ index: 0, delta, finish_reason }],
      });
      for await (const event of play(signal)) {
        if (event.type === "text") yield chunk({ content: event.text }, null);
        if (event.type === "finish") yield chunk({}, event.reason);
      }
    },
    close: async () => void (fake.closed = true),
  };
  fake satisfies ChatModel;
  return fake;
}
