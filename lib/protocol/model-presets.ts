export interface ModelPreset {
  name: string;
  url: string;
  /** A hosted service, which needs a key. */
  isHosted: boolean;
}

export const MODEL_PRESETS: ModelPreset[] = [
  { name: "OpenAI", url: "https://api.openai.com/v1", isHosted: true },
  { name: "Anthropic", url: "https://api.anthropic.com/v1", isHosted: true },
  { name: "Gemini", url: "https://generativelanguage.googleapis.com/v1beta/openai", isHosted: true },
  { name: "Groq", url: "https://api.groq.com/openai/v1", isHosted: true },
  { name: "OpenRouter", url: "https://openrouter.ai/api/v1", isHosted: true },
  { name: "Ollama", url: "http://localhost:11434/v1", isHosted: false },
  { name: "LM Studio", url: "http://localhost:1234/v1", isHosted: false },
  { name: "llama.cpp", url: "http://localhost:8080/v1", isHosted: false },
  { name: "vLLM", url: "http://localhost:8000/v1", isHosted: false },
];

export const presetFor = (url: string) => MODEL_PRESETS.find((preset) => preset.url === url.trim().replace(/\/$/, ""));
