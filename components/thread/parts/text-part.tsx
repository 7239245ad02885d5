import type { PartOf } from "@/lib/protocol/part";
import { Markdown } from "../../markdown/markdown";
import { PlainText } from "../../markdown/plain-text";

export function TextPart({ part, isStreaming }: { part: PartOf<"text">; isStreaming: boolean }) {
  const { text, format } = part;
  return format === "markdown" ? <Markdown text={text} isStreaming={isStreaming} /> : <PlainText text={text} />;
}
