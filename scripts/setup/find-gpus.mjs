import { existsSync } from "node:fs";
import path from "node:path";

const system32 = (/** @type {string} */ file) => path.win32.join(process.env.WINDIR ?? "C:\\Windows", "System32", file);

/**
 * Files that are there only with a GPU and its driver. WSL passes any GPU on as /dev/dxg. A Mac's one build has Metal.
 * @type {Record<string, Record<string, string[]>>}
 */
const SIGNS = {
  linux: {
    cuda: ["/dev/nvidiactl", "/proc/driver/nvidia", "/usr/lib/wsl/lib/libcuda.so.1"],
    vulkan: ["/dev/nvidiactl", "/proc/driver/nvidia", "/dev/dxg", "/dev/dri/renderD128", "/dev/dri/renderD129"],
  },
  win32: { cuda: [system32("nvml.dll"), system32("nvcuda.dll")], vulkan: [system32("vulkan-1.dll")] },
};

/** The kinds of llama.cpp build that could use a GPU here. Nothing is installed yet, so node-llama-cpp cannot be asked. */
export function findGpus({
  platform = String(process.platform),
  chosen = process.env.NODE_LLAMA_CPP_GPU,
  exists = (/** @type {string} */ file) => existsSync(file),
} = {}) {
  if (chosen === "cuda" || chosen === "vulkan") return [chosen];
  if (chosen === "false") return [];
  return Object.entries(SIGNS[platform] ?? {}).flatMap(([gpu, files]) => (files.some(exists) ? [gpu] : []));
}
