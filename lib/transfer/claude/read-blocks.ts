import { z } from "zod";
import type { Omissions } from "../foreign/left-out";
import { anyList, fitting, maybe, text } from "../foreign/lenient";
import { bold, change, citation, fenced, paragraphs } from "../foreign/markdown";

const inputSchema = z.object({
  type: text,
  title: text,
  language: text,
  content: text,
  path: text,
  file_text: text,
  old_str: text,
  new_str: text,
});
const blockSchema = z.object({
  type: text,
  text,
  thinking: text,
  name: text,
  input: maybe(inputSchema),
  citations: anyList,
});
type Block = z.infer<typeof blockSchema>;

const page = { url: text, title: text };
const citationSchema = z.object({ ...page, end_index: maybe(z.number()), details: maybe(z.object(page)) });

/** The tools that write what the person saw beside the chat. */
const WRITERS = new Set(["artifacts", "create_file", "str_replace"]);
const LANGUAGES: Record<string, string> = {
  "text/html": "html",
  "image/svg+xml": "svg",
  "application/vnd.ant.react": "jsx",
  "application/vnd.ant.mermaid": "mermaid",
};
/** Results belong to a call that is counted already, and a budget was never shown. */
const UNSHOWN = new Set(["tool_result", "thinking", "token_budget"]);
const TAGGED = /<(antArtifact|antThinking)\b([^<>]{0,1000})>([^]*?)(?:<\/\1>|$)/g;

function artifact(input: z.infer<typeof inputSchema>): string {
  const { type, language, path, old_str, new_str } = input;
  const [title, body] = [bold(input.title ?? path?.split("/").at(-1)), input.content ?? input.file_text];
  if (!body) return old_str || new_str ? paragraphs([title, change(old_str ?? "", new_str ?? "")]) : "";
  const kind = language ?? (type && Object.hasOwn(LANGUAGES, type) ? LANGUAGES[type] : path?.split(".").at(-1));
  return paragraphs([title, type === "text/markdown" || kind === "md" ? body : fenced(body, kind)]);
}

/** Before artifacts were tool calls, they were tags in the text. */
const withoutTags = (words: string, thoughts: string[]) =>
  words.replace(TAGGED, (_, tag: string, attributes: string, content: string) => {
    if (tag === "antThinking") {
      thoughts.push(content);
      return "";
    }
    const pairs = [...attributes.matchAll(/\b(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
    return `\n${artifact(inputSchema.parse({ ...Object.fromEntries(pairs), content: content.trim() }))}\n`;
  });

/** Each link goes where the words that it supports end. That place is counted in code points. */
function withCitations({ text: words, citations }: Block): string {
  if (!words || !citations?.length) return words ?? "";
  const characters = [...words];
  for (const { end_index, details, url, title } of fitting(citationSchema, citations)) {
    const end = Math.min(Math.max(Math.floor(end_index ?? Infinity), 1), characters.length);
    characters[end - 1] += citation(title ?? details?.title, url ?? details?.url);
  }
  return characters.join("");
}

/** A message's blocks as its text and its thinking. */
export function readBlocks(content: unknown[], omitted: Omissions): { text: string; reasoning: string } {
  const thoughts: string[] = [];
  const texts = fitting(blockSchema, content).map((block) => {
    const { type, name, input, thinking } = block;
    if (thinking) thoughts.push(thinking);
    if (type === "tool_use")
      return (input && WRITERS.has(name ?? "") && artifact(input)) || omitted.count("tool_calls");
    if (type === "image") return omitted.image();
    if (UNSHOWN.has(type ?? "")) return "";
    return typeof block.text === "string" ? withoutTags(withCitations(block), thoughts) : omitted.count("other");
  });
  return { text: paragraphs(texts).trim(), reasoning: paragraphs(thoughts) };
}
