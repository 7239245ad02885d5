import { z } from "zod";

/** Servers leave fields out, send null, or put something else there. None of that should end an answer. */
const lenient = <T extends z.ZodType>(schema: T) => schema.nullish().catch(undefined);

const text = lenient(z.string());
const joined = (list: { text?: string | null | undefined }[]) => list.map((part) => part.text ?? "").join("");
const texts = lenient(z.union([z.string(), z.array(z.object({ text })).transform(joined)]));

const image = z.object({
  image_url: lenient(z.union([z.string().transform((url) => ({ url })), z.object({ url: text })])),
});
const part = image.extend({ type: text, text, thinking: texts });
const isThought = ({ type }: z.infer<typeof part>) => /^(?:thinking|reasoning)/.test(type ?? "");

/** Perplexity sends bare addresses, and OpenAI and OpenRouter send annotations. */
const page = z.object({ url: text, title: text });
const citation = lenient(z.union([z.string().transform((url) => ({ url, title: undefined })), page]));

const toolCall = z.object({
  id: text,
  index: lenient(z.number()),
  function: lenient(z.object({ name: text, arguments: z.unknown().optional() })),
});

const sentDelta = z.object({
  content: lenient(z.union([z.string(), z.array(part)])),
  refusal: text,
  reasoning_content: text,
  reasoning: text,
  reasoning_details: lenient(z.array(z.object({ text, summary: text }))),
  images: lenient(z.array(image)),
  annotations: lenient(z.array(z.object({ url_citation: lenient(page) }))),
  tool_calls: lenient(z.array(toolCall)),
});

/** Each thing in one place, wherever the server put it. */
const delta = sentDelta.transform(({ content, reasoning_content, reasoning_details, annotations, ...rest }) => {
  const parts = Array.isArray(content) ? content : [];
  const thoughts = parts.filter(isThought).map((each) => ({ text: each.thinking ?? each.text }));
  const details = (reasoning_details ?? []).map((each) => ({ text: each.text ?? each.summary }));
  return {
    ...rest,
    content: typeof content === "string" ? content : joined(parts.filter((each) => !isThought(each))),
    reasoning: reasoning_content || rest.reasoning || joined(thoughts) || joined(details),
    images: [...(rest.images ?? []), ...parts].flatMap((each) => each.image_url?.url ?? []),
    pages: (annotations ?? []).flatMap((each) => each.url_citation ?? []),
  };
});

const choice = z.object({ index: lenient(z.number()), delta: lenient(delta), finish_reason: text });

export const chunkSchema = z.object({
  choices: lenient(z.array(choice)),
  citations: lenient(z.array(citation)),
  search_results: lenient(z.array(citation)),
});
export type Choice = z.infer<typeof choice>;
export type Page = z.infer<typeof page>;
