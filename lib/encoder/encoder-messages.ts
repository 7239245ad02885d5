import type { EncoderOutput } from "./encoder";
import type { Passage } from "./passage";

export interface EncoderData {
  folder: string;
  gate: Int32Array;
}

export interface NetworkRequest {
  network: "encoder" | "quick";
  passages: Passage[];
}

export type EncoderRequest = NetworkRequest | { words: string[] };
export type ReplyTo<Request> = Request extends NetworkRequest ? EncoderOutput : Float32Array[];

/** The thread says once that it is ready, and then answers each request in the order they came. */
export type EncoderReply = "ready" | ReplyTo<EncoderRequest> | null;
