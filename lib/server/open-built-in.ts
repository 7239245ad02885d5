import type { ChatModel } from "@/lib/models/chat-model";
import { modelSource } from "@/lib/models/embedded/model-source";
import type { Logger } from "@/lib/runtime/logger";
import { openModel } from "./open-model";
import type { Settings } from "./settings";

/**
 * The connection that runs models on this computer. `info` and `listModels` cost nothing. Any other call starts to
 * download or load the model that it names. A name that is not on the list means the default one.
 */
export interface BuiltIn extends ChatModel {
  /** Cancels any download and frees the memory, for when a server takes over. The next call starts it again. */
  rest(): Promise<void>;
}

export function openBuiltIn(settings: Settings, logger: Logger): BuiltIn {
  const { name } = modelSource(settings.EMBEDDED_MODEL);
  let running: ChatModel | undefined;
  let isClosed = false;
  const started = () => (running ??= openModel(settings, undefined, logger));

  async function rest() {
    const stopping = running;
    // A closed model stays in place, to refuse whatever is still sent to it.
    if (!isClosed) running = undefined;
    await stopping?.close();
  }

  return {
    info: () => ({ kind: "embedded", name, destination: null }),
    listModels: () => Promise.resolve([name]),
    state: () => started().state(),
    stream: (request) => started().stream(request),
    generateObject: (request) => started().generateObject(request),
    relay: (body, signal) => started().relay(body, signal),
    relayStream: (body, signal) => started().relayStream(body, signal),
    rest,
    close() {
      isClosed = true;
      return rest();
    },
  };
}
