import { modelSource } from "@/lib/models/embedded/model-source";
import { prepareModelFile } from "@/lib/models/embedded/prepare-model-file";
import { defaultModelDir } from "@/lib/runtime/default-folders";

/** The path of a real 135M model, fetched on first use. It proves the plumbing: assert nothing about its words. */
export function testModelPath(): Promise<string> {
  return prepareModelFile(modelSource("HuggingFaceTB/SmolLM2-135M-Instruct"), {
    modelDir: process.env.MODEL_DIR || defaultModelDir,
    hub: { endpoint: process.env.HF_ENDPOINT || "https://huggingface.co", token: process.env.HF_TOKEN },
    signal: new AbortController().signal,
    report: () => {},
  });
}
