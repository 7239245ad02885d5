import type { Part } from "@/lib/protocol/part";
import { Markdown } from "../../markdown/markdown";
import { PlainText } from "../../markdown/plain-text";

export function TextPart({ part, isStreaming }: { part: Part & { type: "text" }; isStreaming: boolean }) {
  const { text, format } = part;
  return format === "markdown" ? <Markdown text={text} isStreaming={isStreaming} /> : <PlainText text={text} />;
}
