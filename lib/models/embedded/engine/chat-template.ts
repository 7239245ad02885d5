import { resolveChatWrapper, type ChatHistoryItem, type LlamaModel, type Token } from "node-llama-cpp";
import type { ModelMessage } from "../../chat-model";
import { CALL_TAGS } from "./call-splitter";
import { templateRenderer, type Chat } from "./render-template";

const CONTROL_TOKEN = 3;

interface ChatTemplate {
  callsTools: boolean;
  /** A marker that a person types stays plain text. `stops` end the answer, as the model's own end tokens do. */
  write(chat: Chat): { tokens: Token[]; stops: string[] };
}

function toHistory({ role, content }: ModelMessage): ChatHistoryItem {
  if (role === "assistant") return { type: "model", response: [content] };
  return { type: role === "system" ? role : "user", text: content };
}

/** node-llama-cpp's reading of the model's format, for a file whose own template is missing or cannot be used. */
function guessedTemplate(model: LlamaModel): ChatTemplate["write"] {
  let wrapper: ReturnType<typeof resolveChatWrapper> | undefined;
  return ({ messages }) => {
    wrapper ??= resolveChatWrapper(model, { warningLogs: false });
    const chatHistory: ChatHistoryItem[] = [...messages.map(toHistory), { type: "model", response: [] }];
    const { contextText, stopGenerationTriggers } = wrapper.generateContextState({ chatHistory });
    return { tokens: contextText.tokenize(model.tokenizer), stops: stopGenerationTriggers.map(String) };
  };
}

function makersTemplate(model: LlamaModel, source: string): ChatTemplate["write"] {
  const { tokens: vocabulary, token_type: types } = model.fileInfo.metadata.tokenizer.ggml;
  const { bos, bosString, eosString, shouldPrependBosToken } = model.tokens;
  const render = templateRenderer(source, {
    markers: vocabulary.filter((_, id) => Number(types[id]) === CONTROL_TOKEN),
    bos: bosString ?? "",
    eos: eosString ?? "",
  });
  return (chat) => {
    const tokens = render(chat).flatMap(({ text, fromTemplate }, index) =>
      model.tokenize(text, fromTemplate, index > 0 ? "trimLeadingSpace" : undefined),
    );
    if (shouldPrependBosToken && bos !== null && tokens[0] !== bos) tokens.unshift(bos);
    return { tokens, stops: [] };
  };
}

/** Writes prompts with the template that the model's maker put in its file. */
export function chatTemplate(model: LlamaModel): ChatTemplate {
  const source = model.fileInfo.metadata.tokenizer.chat_template;
  const guessed = guessedTemplate(model);
  if (!source) return { callsTools: false, write: guessed };
  let makers: ChatTemplate["write"] | undefined;
  return {
    // Other formats for a call exist. Only JSON between these tags is read.
    callsTools: source.includes(CALL_TAGS.open) && source.includes("<args-json-object>"),
    write(chat) {
      try {
        return (makers ??= makersTemplate(model, source))(chat);
      } catch {
        return guessed(chat);
      }
    },
  };
}
