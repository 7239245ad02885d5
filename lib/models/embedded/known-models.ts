interface KnownModel {
  /** The maker's repository, whose weights are converted when the ready file cannot be had. */
  source: string;
  /** With no `file`, the name comes from the hub's listing. */
  ready: { repo: string; file?: string };
  bytes: number;
  about: string;
}

export const LARGE_MODEL: KnownModel = {
  source: "HuggingFaceTB/SmolLM3-3B",
  ready: { repo: "ggml-org/SmolLM3-3B-GGUF" },
  bytes: 1.9e9,
  about: "Speaks six languages, reads long chats and calls tools.",
};

export const SMALL_MODEL: KnownModel = {
  source: "HuggingFaceTB/SmolLM2-1.7B-Instruct",
  ready: { repo: "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF", file: "smollm2-1.7b-instruct-q4_k_m.gguf" },
  bytes: 1.1e9,
  about: "Needs less memory. Mainly English, and often wrong.",
};

export const KNOWN_MODELS = [LARGE_MODEL, SMALL_MODEL];
