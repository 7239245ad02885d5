import { BUILT_IN, modelRef } from "@/lib/protocol/model-ref";
import type { ChatModel, ModelEvent, ModelRequest, OpenAiJson } from "../chat-model";
import { namedTarget, plainNamesGoTo, resolveModel, type Routing } from "./routing";

/**
 * One `ChatModel` for everything to hold. It sends each call to the connection that the call's `model` names, and
 * remembers nothing between calls, so one person's choice never reaches another.
 */
export function createRegistry(routing: () => Routing): Required<Omit<ChatModel, "close">> {
  function target(ref: unknown) {
    const { connection, model } = resolveModel(routing(), typeof ref === "string" ? ref : undefined);
    return { on: connection.model, model };
  }

  async function* stream(request: ModelRequest): AsyncGenerator<ModelEvent> {
    const before = routing();
    const { on, model } = target(request.model);
    let began = false;
    try {
      for await (const event of on.stream({ ...request, model })) {
        began ||= event.type !== "waiting";
        yield event;
      }
    } catch (error) {
      // An answer that was waiting for a download goes to the server that became the default meanwhile.
      const lostItsModel = on.info(model).kind === "embedded" && routing() !== before;
      if (began || !lostItsModel || request.signal?.aborted) throw error;
      yield* stream(request);
    }
  }

  function relayed(body: OpenAiJson) {
    const { on, model } = target(body.model);
    return { on, body: { ...body, model } };
  }

  return {
    stream,
    info(ref) {
      const { on, model } = target(ref);
      return on.info(model);
    },
    state(ref) {
      const { on, model } = target(ref);
      return on.state(model);
    },
    async limits(ref) {
      const { on, model } = target(ref);
      return (await on.limits?.(model)) ?? { context_tokens: null, off: [] };
    },
    generateObject(request) {
      const { on, model } = target(request.model);
      return on.generateObject({ ...request, model });
    },
    relay(given, signal) {
      const { on, body } = relayed(given);
      return on.relay(body, signal);
    },
    relayStream(given, signal) {
      const { on, body } = relayed(given);
      return on.relayStream(body, signal);
    },

    /**
     * Plain names first, and then `connection/model` for every other server that answers. The built-in models are left
     * out unless they are the default, since a program that tried one would start a download.
     */
    async listModels() {
      const now = routing();
      const plain = plainNamesGoTo(now);
      const others = now.connections.filter(
        (each) => each !== plain && (each.id !== BUILT_IN || each === now.byDefault.connection),
      );
      const lists = await Promise.allSettled([plain, ...others].map(({ model }) => model.listModels()));
      const [first] = lists;
      if (first?.status === "rejected" && lists.every(({ status }) => status === "rejected")) throw first.reason;
      return [plain, ...others].flatMap((connection, index) => {
        const list = lists[index];
        return (list?.status === "fulfilled" ? list.value : []).map((name) =>
          connection === plain && !namedTarget(now.connections, name) ? name : modelRef(connection.id, name),
        );
      });
    },
  };
}
