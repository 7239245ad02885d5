import { notAnExport } from "../bad-file";
import { readChatGptConversation } from "../chatgpt/read-conversation";
import { readClaudeConversation } from "../claude/read-conversation";
import { readOpenWebUiConversation } from "../open-webui/read-conversation";
import type { Item } from "../read/split-json";
import { isRecord } from "./lenient";
import type { Converted } from "./to-conversation";

/** One conversation of an export that is a list. Each app is known by the field that holds its messages. */
export function readListed({ value, number }: Pick<Item, "value" | "number">, document: string): Converted {
  if (isRecord(value)) {
    if (isRecord(value.mapping)) return readChatGptConversation(value, number);
    if (Array.isArray(value.chat_messages)) return readClaudeConversation(value, number);
    if (isRecord(value.chat) || isRecord(value.history)) return readOpenWebUiConversation(value, number);
  }
  throw notAnExport(
    `${document} is not a list of conversations from ChatGPT, Claude or Open WebUI: item ${number} has no “mapping”, “chat_messages” or “chat”`,
  );
}
