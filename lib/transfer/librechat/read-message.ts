import { z } from "zod";
import type { Omissions } from "../foreign/left-out";
import { anyList, fitting, flag, maybe, text, time } from "../foreign/lenient";
import { citation, paragraphs } from "../foreign/markdown";
import type { Said } from "../foreign/to-conversation";

export const messageSchema = z.object({
  messageId: z.string(),
  parentMessageId: text,
  isCreatedByUser: flag,
  text,
  content: anyList,
  model: text,
  createdAt: time,
  unfinished: flag,
  error: flag,
  files: anyList,
  attachments: anyList,
  children: anyList,
});
type Message = z.infer<typeof messageSchema>;

/** OpenAI's assistants wrap a text in an object. */
const words = maybe(z.union([z.string(), z.object({ value: z.string() }).transform(({ value }) => value)]));
const partSchema = z.object({ type: text, text: words, think: words, error: words });
const fileSchema = z.object({ filename: z.string(), type: text });
const searchSchema = z.object({ web_search: z.object({ turn: z.number(), organic: anyList, topStories: anyList }) });
const pageSchema = z.object({ title: text, link: text }).catch({});

/** A model writes a citation's private-use characters either as they are or as escapes. */
const CITATION = /(?:\\ue202|\uE202)turn(\d{1,4})([a-z]{1,9})(\d{1,4})/g;
const MARK = /\\ue20[0-46]|[\uE200-\uE206]/g;
const THINKING = /^\s*:::thinking\b([^]*?):::/;
const ARTIFACT = /^:::artifact\{.*\}[ \t]*\n([^]*?)(?:\n:::[ \t]*$|(?![^]))/gm;

function withLinks(answer: string, { attachments }: Message): string {
  const links = new Map<string, string>();
  for (const { web_search: found } of fitting(searchSchema, attachments)) {
    for (const [kind, pages] of Object.entries({ search: found.organic, news: found.topStories }))
      for (const [index, { title, link }] of fitting(pageSchema, pages).entries())
        // A link can be cited any number of times, so a long one could make a small file into a huge text.
        if (link && link.length <= 500) links.set(`${found.turn}${kind}${index}`, citation(title?.slice(0, 100), link));
  }
  if (answer.search(CITATION) < 0) return answer;
  return answer.replace(CITATION, (_, ...key: string[]) => links.get(key.slice(0, 3).join("")) ?? "").replace(MARK, "");
}

export function readMessage(message: Message, omitted: Omissions): Said {
  const lost = fitting(fileSchema, [...(message.files ?? []), ...(message.attachments ?? [])]).map((file) =>
    file.type?.startsWith("image/") ? omitted.image() : omitted.file(file.filename),
  );
  const parts = fitting(partSchema, message.content);
  const texts = parts.map(({ type, text }) => {
    if (type === "think" || type === "error") return "";
    if (type?.startsWith("image_")) return omitted.image();
    return text ?? omitted.count(type === "tool_call" ? "tool_calls" : "other");
  });
  const said = paragraphs(texts) || (message.text ?? "");
  if (message.isCreatedByUser) return { role: "user", text: paragraphs([...lost, said]) };

  const [lead = "", thought] = THINKING.exec(said) ?? [];
  const failure = parts.find(({ type }) => type === "error");
  const error = message.error ? said : (failure?.error ?? failure?.text);
  const answer = withLinks(said.slice(lead.length), message).replace(ARTIFACT, "$1");
  return {
    role: "assistant",
    text: message.error ? "" : paragraphs([lead ? answer.trim() : answer, ...lost]),
    reasoning: paragraphs([thought?.trim(), ...parts.map(({ think }) => think?.replace(/<\/?think>/g, ""))]),
    model: message.model,
    isStopped: Boolean(message.unfinished),
    error: message.error || failure ? error || "This answer failed in LibreChat." : undefined,
  };
}
