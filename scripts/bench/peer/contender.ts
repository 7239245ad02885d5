import type { BrowserContext } from "@playwright/test";

/** The mock's first token. */
export const FIRST_TOKEN = "Firstword";

/** One streamed request for an answer. */
export interface StreamCall {
  url: string;
  headers?: Record<string, string>;
  body: object;
}

/** A running chat app. */
export interface Running {
  url: string;
  pid: number;
  /** From starting the process to its first healthy reply. */
  startMs: number;
  call(message: string): StreamCall;
  /** Signs in, and puts away anything that only a first visit shows. */
  prepare(context: BrowserContext): Promise<void>;
  stop(): Promise<unknown>;
}

export interface Contender {
  /** Matches the composer once it can send. */
  composer: string;
  /** Matches each of the assistant's messages. */
  answers: string;
  start(modelUrl: string, dataDir: string): Promise<Running>;
}

export const completionBody = (content: string) => ({
  model: "mock-model",
  stream: true,
  messages: [{ role: "user", content }],
});
