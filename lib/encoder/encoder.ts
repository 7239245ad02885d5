export interface Encoder {
  state(): "loading" | "ready" | "off";
  /** One unit vector for each text. Null, without waiting, unless the encoder is ready. */
  embed(texts: string[]): Promise<Float32Array[] | null>;
  /** Settles once the encoder is ready or off. */
  settled(): Promise<void>;
  close(): Promise<void>;
}
