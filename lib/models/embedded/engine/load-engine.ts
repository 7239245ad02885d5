import { getLlama, LlamaLogLevel, type LlamaModel } from "node-llama-cpp";
import { memoryBytes } from "../memory";
import { chatTemplate } from "./chat-template";
import { watchFreeCores } from "./free-cores";
import type { EngineFacts } from "./messages";

const CONTEXT_SIZES = [32_768, 16_384, 8192];
const LEAST_CONTEXT_TOKENS = 4096;
const SIDE_CONTEXT_TOKENS = 1024;
const CONTEXT_SHARE_OF_MEMORY = 1 / 4;

async function contextTokensFor(model: LlamaModel): Promise<number> {
  for (const size of CONTEXT_SIZES) {
    const contextSize = Math.min(size, model.trainContextSize);
    const { cpuRam, gpuVram } = await model.fileInsights.estimateContextResourceRequirementsV2({
      contextSize,
      modelGpuLayers: model.gpuLayers,
    });
    if (cpuRam + gpuVram <= memoryBytes() * CONTEXT_SHARE_OF_MEMORY) return contextSize;
  }
  return Math.min(LEAST_CONTEXT_TOKENS, model.trainContextSize);
}

async function load(modelPath: string, threads: number | undefined, useGpu: boolean) {
  // With `gpu` left out, node-llama-cpp looks for Metal, CUDA and Vulkan, and obeys NODE_LLAMA_CPP_GPU.
  const device = useGpu ? {} : ({ gpu: false } as const);
  const llama = await getLlama({ ...device, build: "never", logLevel: LlamaLogLevel.disabled, progressLogs: false });
  try {
    const threadCount = threads ? () => threads : watchFreeCores(llama.cpuMathCores);
    llama.maxThreads = threadCount();
    const model = await llama.loadModel({ modelPath, ...(useGpu ? {} : { gpuLayers: 0 }) });
    const gpu = (model.gpuLayers > 0 && llama.gpu) || null;

    async function openSequence(tokens: number) {
      // A GPU may have less room than the computer.
      const contextSize = gpu ? { min: Math.min(tokens, LEAST_CONTEXT_TOKENS), max: tokens } : tokens;
      return (await model.createContext({ contextSize, threads: threads ?? llama.cpuMathCores })).getSequence();
    }
    const side = await openSequence(Math.min(SIDE_CONTEXT_TOKENS, model.trainContextSize));
    const main = await openSequence(await contextTokensFor(model));
    const template = chatTemplate(model);
    const facts: EngineFacts = { contextTokens: main.contextSize, gpu, callsTools: template.callsTools };
    return { llama, model, template, main, side, facts, adjustThreads: () => void (llama.maxThreads = threadCount()) };
  } catch (error) {
    if (!useGpu || !llama.gpu) throw error;
    await llama.dispose();
    return undefined;
  }
}

export type Engine = NonNullable<Awaited<ReturnType<typeof load>>>;

/** On a GPU where there is one. If it has no room or its driver fails, the processor does the work. */
export async function loadEngine(modelPath: string, threads: number | undefined, useGpu = true): Promise<Engine> {
  return (await load(modelPath, threads, useGpu)) ?? loadEngine(modelPath, threads, false);
}
