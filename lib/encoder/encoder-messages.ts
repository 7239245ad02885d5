/** A longer text is cut, so that it is never copied to the thread or tokenised whole. */
export const MAX_CHARACTERS = 1000;

export interface EncoderFiles {
  model: string;
  tokenizer: string;
}

export interface EncoderData {
  files: EncoderFiles;
  gate: Int32Array;
}

export interface EncoderRequest {
  id: number;
  texts: string[];
}

export type EncoderReply = { type: "ready" } | { type: "vectors"; id: number; vectors: Float32Array[] | null };
