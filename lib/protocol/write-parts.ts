import type { Attachment } from "./attachment";
import type { MainPart, Part } from "./part";
import { reasoningOf, taskOf } from "./read-parts";

/** Text and tool calls share a place, and so stay in the order in which they were written. */
const PLACES: Record<MainPart["type"], number> = {
  reasoning: 0,
  text: 1,
  tool_call: 1,
  civic_result: 1,
  file: 2,
  question: 3,
  source: 4,
  notice: 5,
};
const SIDE_PLACE = 6;

export const isMain = (part: Part): part is MainPart => part.type in PLACES;
const placeOf = (part: Part) => (isMain(part) ? PLACES[part.type] : SIDE_PLACE);

/** The parts of an assistant's message in the order in which they are read, whenever each arrived. */
export const arrange = (...parts: (Part | undefined)[]): Part[] =>
  parts.filter((part) => part !== undefined).sort((a, b) => placeOf(a) - placeOf(b));

export const without = (parts: Part[], ...types: Part["type"][]) => parts.filter(({ type }) => !types.includes(type));

/** Puts `part` in the place of any of its type. */
export const withOnly = (parts: Part[], part: Part) => arrange(...without(parts, part.type), part);

/** Goes on with the last text, or starts another after a tool call. */
export function withText(parts: Part[], text: string): Part[] {
  if (!text) return parts;
  // Only an answer is Markdown. Askback's own sentences quote people and tools, whose words must stay text.
  const format = taskOf({ parts }) ? "markdown" : "plain";
  const index = parts.findLastIndex((part) => placeOf(part) === PLACES.text);
  const last = parts[index];
  return last?.type === "text" && last.format === format
    ? parts.with(index, { ...last, text: last.text + text })
    : arrange(...parts, { type: "text", text, format });
}

export const withReasoning = (parts: Part[], text: string): Part[] =>
  text ? withOnly(parts, { type: "reasoning", text: reasoningOf({ parts }) + text }) : parts;

/** A person's files come before their words. */
export const personsParts = (text: string, files: Attachment[] = []): Part[] => [
  ...files.map((file): Part => ({ type: "file", file })),
  ...withText([], text),
];
