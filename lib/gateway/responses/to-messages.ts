import type { CompletionMessage } from "@/lib/protocol/completion";
import type { InputPart, WholeItem } from "@/lib/protocol/responses";

const isMedia = ({ type }: InputPart) => type === "input_image" || type === "input_file";

function toPart(part: InputPart): { type: string; text?: string; image_url?: object; file?: object } {
  switch (part.type) {
    case "input_image":
      return { type: "image_url", image_url: { url: part.image_url, detail: part.detail ?? undefined } };
    case "input_file":
      return { type: "file", file: { file_data: part.file_data, filename: part.filename ?? undefined } };
    default:
      return { type: "text", text: part.type === "refusal" ? part.refusal : part.text };
  }
}

const textOf = (parts: InputPart[]) => parts.flatMap((part) => toPart(part).text ?? []).join("\n");

/** Plain text goes as a string, which every server takes. */
const toContent = (parts: InputPart[]) => (parts.some(isMedia) ? parts.map(toPart) : textOf(parts));

/** Items as chat messages. Earlier reasoning is left out, since chat completions have no place for it. */
export function toMessages(items: WholeItem[]): CompletionMessage[] {
  const messages: (CompletionMessage & { tool_calls?: object[] })[] = [];
  // A tool's message holds only text, so its media follow the last result of the step.
  const media: InputPart[] = [];

  items.forEach((item, index) => {
    const last = messages.at(-1);
    if (item.type === "function_call") {
      const call = { id: item.call_id, type: "function", function: { name: item.name, arguments: item.arguments } };
      if (last?.role === "assistant") (last.tool_calls ??= []).push(call);
      else messages.push({ role: "assistant", content: null, tool_calls: [call] });
    } else if (item.type === "function_call_output") {
      messages.push({ role: "tool", tool_call_id: item.call_id, content: textOf(item.output) });
      for (const part of item.output) if (isMedia(part)) media.push(part);
      if (media.length > 0 && items[index + 1]?.type !== item.type)
        messages.push({ role: "user", content: toContent(media.splice(0)) });
    } else if (item.type !== "reasoning") {
      // Only OpenAI is sure to know the developer role, and it takes either name.
      messages.push({ role: item.role === "developer" ? "system" : item.role, content: toContent(item.content) });
    }
  });
  return messages;
}
