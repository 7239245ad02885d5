import type { ChatModel } from "@/lib/models/chat-model";

/** One `ChatModel` for everything to hold, while the model behind it is changed from the page. */
export function switchableModel(first: ChatModel): ChatModel & { switchTo(next: ChatModel): Promise<void> } {
  let current = first;
  // A server with several models has no default, so the small helper calls borrow the one that last answered.
  let lastChosen: string | undefined;

  return {
    info: () => current.info(),
    state: () => current.state(),
    listModels: () => current.listModels(),
    async *stream(request) {
      const model = current;
      let began = false;
      lastChosen = request.model ?? lastChosen;
      try {
        for await (const event of model.stream(request)) {
          began ||= event.type !== "waiting";
          yield event;
        }
      } catch (error) {
        // An answer that was waiting for a download goes to the server that was connected meanwhile.
        if (began || model === current || request.signal?.aborted) throw error;
        yield* current.stream({ ...request, model: undefined });
      }
    },
    generateObject: (request) =>
      current.generateObject({ ...request, model: request.model ?? (current.info().name ? undefined : lastChosen) }),
    relay: (body, signal) => current.relay(body, signal),
    relayStream: (body, signal) => current.relayStream(body, signal),
    close: () => current.close(),
    async switchTo(next) {
      const previous = current;
      current = next;
      lastChosen = undefined;
      await previous.close();
    },
  };
}
