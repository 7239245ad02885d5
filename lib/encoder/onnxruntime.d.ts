// This release of the package ships no types. These cover what the encoder uses.
declare module "onnxruntime-node" {
  export class Tensor {
    constructor(type: "int64" | "float32", data: BigInt64Array | Float32Array, dims: number[]);
    readonly data: Float32Array;
  }

  export const InferenceSession: {
    create(
      file: string,
      options: Record<string, number | boolean>,
    ): Promise<{ run(inputs: Record<string, Tensor>): Promise<Record<string, Tensor>> }>;
  };
}
