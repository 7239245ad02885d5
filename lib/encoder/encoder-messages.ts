export interface EncoderFiles {
  model: string;
  tokenizer: string;
}

export interface EncoderData {
  files: EncoderFiles;
  gate: Int32Array;
}

export type EncoderRequest = { type: "embed"; id: number; texts: string[] } | { type: "close" };
export type EncoderReply = { type: "ready" } | { type: "vectors"; id: number; vectors: Float32Array[] | null };
