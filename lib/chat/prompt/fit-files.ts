import type { ModelMessage } from "@/lib/models/chat-model";
import { estimateWarily } from "@/lib/models/estimate-tokens";
import type { Attachment } from "@/lib/protocol/attachment";
import type { NewSource } from "@/lib/protocol/part";
import type { Retriever } from "@/lib/retrieval/create-retriever";
import type { Passage } from "@/lib/retrieval/passages";

export type TextFile = Attachment & { text: string };

/** Tells the person which files were read only in part, and gives the number by which to cite each source. */
export type ShowExcerpts = (names: string[], sources: NewSource[]) => number[];

const MESSAGE_TOKENS = 8;
const IMAGE_TOKENS = 1000;
/** The share of the context that earlier turns keep, when a file wants it all. */
const HISTORY_SHARE = 0.15;
const LEAST_TOKENS = 300;
/** More would cost money and time at every question, and add little. */
const MOST_TOKENS = 24_000;
const INTRO =
  "The files are too long to show whole. These passages were found for this request. Cite any that you use by its number, as [1]. If they do not hold the answer, say so.";

export const wholeFile = ({ name, notice, text }: TextFile) =>
  [`[File: ${name}]`, notice, text, `[End of ${name}]`].filter(Boolean).join("\n");

/** Counting stops at `limit`, since a file can hold millions of characters. */
const tokensOf = (text: string, limit: number) => (text.length > 4 * limit ? Infinity : estimateWarily(text));
const sizeOf = (messages: ModelMessage[], limit: number) =>
  messages.reduce(
    (sum, { content, images = [] }) => sum + tokensOf(content, limit) + MESSAGE_TOKENS + IMAGE_TOKENS * images.length,
    0,
  );

function toSource({ id, name }: TextFile, { label, columns, text }: Passage): NewSource {
  const page = label?.startsWith("Page ") ? Number(label.slice("Page ".length)) : undefined;
  return {
    title: label && page === undefined ? `${name}, ${label}` : name,
    passage: { attachment_id: id, page, text: columns ? `${columns}\n${text}` : text },
  };
}

interface Prompt {
  /** With every file in the message that it came with. */
  whole: ModelMessage[];
  /** With the files only named. */
  bare: ModelMessage[];
  files: TextFile[];
  request: { text: string; before: string | undefined };
}

/**
 * The conversation for a context of `budget` tokens. If it is too long, the oldest turns will be dropped, so the files
 * move to the newest request: whole if they fit there, and otherwise as the passages that bear on it.
 */
export async function fitFiles(
  { whole, bare, files, request }: Prompt,
  budget: number,
  retriever: Retriever,
  show: ShowExcerpts,
) {
  if (sizeOf(whole, budget) <= budget) return whole;
  const newest = bare.findLastIndex(({ role }) => role === "user");
  const history = Math.min(sizeOf(bare.slice(1, newest), budget), HISTORY_SHARE * budget);
  let room = budget - history - sizeOf(bare.toSpliced(1, newest - 1), budget) - estimateWarily(INTRO);

  const sized = files
    .map((file) => ({ file, tokens: tokensOf(wholeFile(file), budget) }))
    .sort((a, b) => a.tokens - b.tokens);
  const allFit = sized.reduce((sum, { tokens }) => sum + tokens, 0) <= room;
  const long = files.filter(({ text }) => text);
  const blocks: string[] = [];
  for (const [at, { file, tokens }] of sized.entries()) {
    if (!allFit && tokens > room / (sized.length - at)) break;
    blocks.push(wholeFile(file));
    room -= tokens;
    if (long.includes(file)) long.splice(long.indexOf(file), 1);
  }

  if (long.length > 0) {
    const named = long.flatMap(({ name }, at) => (request.text.includes(name) ? at : []));
    const tokens = Math.min(MOST_TOKENS, Math.max(LEAST_TOKENS, room));
    const found = await retriever.find(
      long.map(({ text }) => text),
      { ...request, named, tokens },
    );
    const excerpts = long.flatMap((file, at) =>
      found.filter(({ document }) => document === at).map((passage) => ({ file, passage })),
    );
    const numbers = show(
      long.map(({ name }) => name),
      excerpts.map(({ file, passage }) => toSource(file, passage)),
    );
    blocks.push(INTRO);
    for (const [at, { file, passage }] of excerpts.entries()) {
      const { label, columns, text } = passage;
      const heading = [`[${numbers[at]}]`, label].filter(Boolean).join(" ");
      if (file !== excerpts[at - 1]?.file) blocks.push(`From ${file.name}:`);
      blocks.push([heading, columns, text].filter(Boolean).join("\n"));
    }
  }
  return bare.map((message, at) =>
    at === newest ? { ...message, content: [...blocks, message.content].join("\n\n") } : message,
  );
}
