import type { Passage } from "./passage";

/** Each head picks one class for the main passage. `weights/encoder/labels.json` lists the classes. */
export type Head = "need" | "gap" | "danger" | "language" | "intent" | "scope" | "target" | "topic";

/** Each tag marks a stretch of the main passage. */
export const TAGS = [
  "answer",
  "problem",
  "problem_place",
  "home",
  "blamed",
  "place",
  "programming_language",
  "currency",
  "device",
  "bare_subject",
  "fact_subject",
] as const;
export type Tag = (typeof TAGS)[number];

/** A calibrated probability for each class of a head. */
export type Chances = Record<string, number>;

export interface TaggedToken {
  start: number;
  end: number;
  chances: Record<Tag, number>;
}

export interface EncoderOutput {
  heads: Record<Head, Chances>;
  /** For each option passage, the chance that the main passage picks it. */
  options: number[];
  /** The tokens of the main passage, with their places in its text. */
  tokens: TaggedToken[];
}

/** Both ways to read wait for the encoder to load, and give null if it is off. */
export interface Encoder {
  state(): "loading" | "ready" | "off";
  read(passages: Passage[]): Promise<EncoderOutput | null>;
  /** The quick network's rough opinion of a message, for a hundredth of the work. */
  glance(passages: Passage[]): Promise<EncoderOutput["heads"] | null>;
  /** Each word's meaning, from the vocabulary alone, with a length of 1. There are none if the encoder is off. */
  wordVectors(words: string[]): Promise<Float32Array[]>;
  /** A burst of work is coming in, and another read would keep everyone in it waiting. */
  isBusy(): boolean;
  /** Settles once the encoder is ready or off. */
  settled(): Promise<void>;
  close(): Promise<void>;
}
