import type { EncoderOutput } from "./encoder";
import type { Passage } from "./passage";

export interface EncoderData {
  folder: string;
  gate: Int32Array;
}

export interface EncoderRequest {
  network: "encoder" | "quick";
  passages: Passage[];
}

/** The thread says once that it is ready, and then answers each request in the order they came. */
export type EncoderReply = "ready" | EncoderOutput | null;
