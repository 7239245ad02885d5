import { downloadFile } from "@/lib/hub/download-file";
import type { Logger } from "@/lib/runtime/logger";
import type { Encoder } from "./encoder";
import { MAX_CHARACTERS } from "./encoder-messages";
import { sharedThread } from "./shared-thread";
import type { EncoderThread } from "./start-encoder-thread";

const REPO = "Xenova/all-MiniLM-L6-v2";

interface EncoderSettings extends Pick<Parameters<typeof downloadFile>[0], "modelDir" | "hub"> {
  logger: Logger;
}

/** Starts to fetch and load the sentence encoder. It never throws: whatever goes wrong, it is `off`. */
export function createEncoder({ modelDir, hub, logger }: EncoderSettings): Encoder {
  const closing = new AbortController();
  let state: ReturnType<Encoder["state"]> = "loading";
  let thread: EncoderThread | undefined;

  function turnOff(error: unknown) {
    state = "off";
    if (closing.signal.aborted) return;
    const cause = error instanceof Error ? error.message : "Its thread ended.";
    logger.warn({ cause }, "The sentence encoder is off. Rules alone decide when to ask.");
  }

  async function load() {
    const fetchFile = (file: string) => downloadFile({ repo: REPO, file, modelDir, hub, signal: closing.signal });
    const tokenizer = await fetchFile("tokenizer.json");
    const model = await fetchFile("onnx/model_quantized.onnx");
    closing.signal.throwIfAborted();
    thread = sharedThread({ model, tokenizer });
    const ended = thread.ended.then(turnOff);
    if (!(await thread.started)) await ended;
    else if (state === "loading") state = "ready";
  }
  const loading = load().catch(turnOff);

  return {
    state: () => state,
    embed: async (texts) =>
      state === "ready" && thread ? thread.embed(texts.map((text) => text.slice(0, MAX_CHARACTERS))) : null,
    settled: () => loading,
    async close() {
      state = "off";
      closing.abort();
      await loading;
    },
  };
}
