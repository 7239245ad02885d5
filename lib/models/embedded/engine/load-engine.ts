import { getLlama, LlamaLogLevel, resolveChatWrapper } from "node-llama-cpp";
import { watchFreeCores } from "./free-cores";

/** The default model needs about 200 kB of memory for each token of context. */
const CONTEXT_TOKENS = 4096;
const SIDE_CONTEXT_TOKENS = 1024;

export async function loadEngine(modelPath: string, threads: number | undefined) {
  const llama = await getLlama({ build: "never", logLevel: LlamaLogLevel.disabled, progressLogs: false });
  const threadCount = threads ? () => threads : watchFreeCores(llama.cpuMathCores);
  llama.maxThreads = threadCount();
  const model = await llama.loadModel({ modelPath });

  async function openSequence(tokens: number) {
    const contextSize = Math.min(tokens, model.trainContextSize);
    return (await model.createContext({ contextSize, threads: threads ?? llama.cpuMathCores })).getSequence();
  }

  return {
    llama,
    model,
    template: resolveChatWrapper(model, { warningLogs: false }),
    main: await openSequence(CONTEXT_TOKENS),
    side: await openSequence(SIDE_CONTEXT_TOKENS),
    adjustThreads: () => void (llama.maxThreads = threadCount()),
  };
}

export type Engine = Awaited<ReturnType<typeof loadEngine>>;
