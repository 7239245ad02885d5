import type { ChatHistoryItem } from "node-llama-cpp";
import type { ModelMessage } from "../../chat-model";
import { fitMessages } from "../../fit-messages";
import type { Engine } from "./load-engine";

const SLICE_CHARS = 1000;

function toHistory({ role, content }: ModelMessage): ChatHistoryItem {
  return role === "assistant"
    ? { type: "model", response: [content] }
    : { type: role === "system" ? role : "user", text: content };
}

/** Counts in slices, and scales up once past `enough`, so that a huge file costs no more than one that just fits. */
function countTokens({ model }: Engine, text: string, enough: number): number {
  let tokens = 0;
  for (let at = 0; at < text.length; at += SLICE_CHARS) {
    if (tokens > enough) return Math.ceil((tokens * text.length) / at);
    tokens += model.tokenize(text.slice(at, at + SLICE_CHARS)).length;
  }
  return tokens;
}

/** The conversation as tokens, in the model's own template. A marker that a person types stays plain text. */
export function buildPrompt(engine: Engine, messages: ModelMessage[], budget: number) {
  // A template may add more around the messages than was allowed for.
  for (let allowed = budget; allowed > 0;) {
    const fitted = fitMessages(messages, allowed, (text) => countTokens(engine, text, budget));
    const chatHistory: ChatHistoryItem[] = [...fitted.messages.map(toHistory), { type: "model", response: [] }];
    const { contextText, stopGenerationTriggers } = engine.template.generateContextState({ chatHistory });
    const tokens = contextText.tokenize(engine.model.tokenizer);
    if (tokens.length <= budget) return { tokens, notice: fitted.notice, stopTriggers: stopGenerationTriggers };
    allowed -= Math.max(tokens.length - budget, budget / 16);
  }
  throw new Error("The request does not fit its context.");
}
