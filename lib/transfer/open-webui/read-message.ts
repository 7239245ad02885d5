import { z } from "zod";
import type { Source } from "@/lib/protocol/part";
import { shorten } from "@/lib/protocol/shorten";
import type { Omissions } from "../foreign/left-out";
import { anyList, fitting, flag, maybe, text, time } from "../foreign/lenient";
import { isWebAddress, paragraphs } from "../foreign/markdown";
import type { Said } from "../foreign/to-conversation";

export const messageSchema = z.object({
  parentId: text,
  role: text,
  content: maybe(z.union([z.string(), z.custom<unknown[]>(Array.isArray)])),
  output: anyList,
  model: text,
  timestamp: time,
  done: flag,
  error: maybe(z.union([z.boolean(), z.object({ content: text })])),
  files: anyList,
  sources: anyList,
  citations: anyList,
});
type Message = z.infer<typeof messageSchema>;

const partSchema = z.object({ text });
const outputSchema = z.object({ type: z.string(), content: anyList, summary: anyList });
const fileSchema = z.object({ type: text, name: text, content_type: text });
const sourceSchema = z.object({
  source: maybe(z.object({ id: text, name: text })),
  document: anyList,
  metadata: anyList,
});
const originSchema = z.object({ source: text, name: text, title: text }).catch({});

const DETAILS = /<details type="(reasoning|tool_calls|code_interpreter)"[^>]*(?:>([^]*?)(?:<\/details>|$)|$)/g;
const ENTITIES: Record<string, string> = { gt: ">", lt: "<", quot: '"', "#x27": "'", amp: "&" };

const textOf = (parts: unknown[] | null | undefined) => paragraphs(fitting(partSchema, parts).map((part) => part.text));

/** Older releases keep thinking and tool calls in the answer's text, as HTML. */
function fromContent(content: string, omitted: Omissions) {
  const thoughts: string[] = [];
  const words = content.replace(DETAILS, (_, type: string, inside: string | undefined = "") => {
    if (type !== "reasoning") return omitted.count("tool_calls");
    const quoted = inside.replace(/^\s*<summary>.*?<\/summary>/, "");
    const plain = quoted.replace(/&(gt|lt|quot|#x27|amp);/g, (entity, name: string) => ENTITIES[name] ?? entity);
    thoughts.push(plain.replace(/^> ?/gm, "").trim());
    return "";
  });
  return { words: words === content ? words : words.trim(), reasoning: paragraphs(thoughts) };
}

/** Newer releases keep an answer as the items of OpenAI's Responses API. */
function fromOutput(output: unknown[], omitted: Omissions) {
  const [texts, thoughts]: [string[], string[]] = [[], []];
  for (const { type, content, summary } of fitting(outputSchema, output)) {
    if (type === "message") texts.push(textOf(content));
    else if (type === "reasoning") thoughts.push(textOf(content) || textOf(summary));
    else if (!type.endsWith("_output")) omitted.count("tool_calls");
  }
  return { words: paragraphs(texts), reasoning: paragraphs(thoughts) };
}

/** The answer cites [1], [2] and so on, which number the distinct origins of its passages. */
function readSources({ sources, citations }: Message): Source[] {
  const found = new Map<string, Source>();
  for (const { source, document, metadata } of fitting(sourceSchema, sources ?? citations)) {
    for (const [index, origin] of fitting(originSchema, metadata?.length ? metadata : [{}]).entries()) {
      const key = origin.source || source?.id || "";
      if (found.has(key)) continue;
      const passage = document?.[index];
      const title = shorten(origin.title || origin.name || (isWebAddress(key) ? key : source?.name) || "Source", 200);
      const place = isWebAddress(key)
        ? { url: key }
        : { passage: { text: typeof passage === "string" ? passage : "" } };
      found.set(key, { type: "source", number: found.size + 1, title, ...place });
    }
  }
  return [...found.values()].slice(0, 500);
}

export function readMessage(message: Message, omitted: Omissions): Said | undefined {
  const { role, output, model, done, error } = message;
  if (role !== "user" && role !== "assistant") return void omitted.count(role === "system" ? "instructions" : "other");
  const lost = fitting(fileSchema, message.files).map(({ type, name, content_type }) =>
    type === "image" || content_type?.startsWith("image/") ? omitted.image() : omitted.file(name),
  );
  const content = typeof message.content === "string" ? message.content : textOf(message.content);
  if (role === "user") return { role, text: paragraphs([...lost, content]) };

  const hasAnswer = fitting(outputSchema, output).some(({ type }) => type === "message");
  const { words, reasoning } =
    output && (hasAnswer || !content) ? fromOutput(output, omitted) : fromContent(content, omitted);
  return {
    role,
    text: paragraphs([words, ...lost]),
    reasoning,
    model,
    isStopped: done === false,
    error: error ? (error !== true && error.content) || "This answer failed in Open WebUI." : undefined,
    sources: readSources(message),
  };
}
