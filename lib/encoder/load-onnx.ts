import { createRequire } from "node:module";
import type * as Onnx from "onnxruntime-node";

const SESSION = { intraOpNumThreads: 1, interOpNumThreads: 1, enableMemPattern: false, logSeverityLevel: 4 };

/** Each tensor is a batch of one. A network picks its 8-bit scales for each batch, so neighbours would change a result. */
export function loadOnnx(options: { enableCpuMemArena?: boolean } = {}) {
  const { InferenceSession, Tensor } = createRequire(import.meta.url)("onnxruntime-node") as typeof Onnx;
  return {
    open: (file: string) => InferenceSession.create(file, { ...SESSION, ...options }),
    integers: (values: number[]) => new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]),
    vectors: (values: Float32Array, width: number) => new Tensor("float32", values, [1, values.length / width, width]),
  };
}
