import type { Answer } from "./clarification";
import type { Part, PartOf } from "./part";

/** A message, or one that is still being put together. */
export interface HasParts {
  parts: Part[];
}

const isA =
  <Type extends Part["type"]>(type: Type) =>
  (part: Part): part is PartOf<Type> =>
    part.type === type;

export const partsOf = <Type extends Part["type"]>({ parts }: HasParts, type: Type) => parts.filter(isA(type));

export const partOf = <Type extends Part["type"]>(message: HasParts | undefined, type: Type) =>
  message?.parts.find(isA(type));

export const textIn = (part: Part): string => (part.type === "text" || part.type === "civic_result" ? part.text : "");

/** All that a message says in words. Adding strings copies nothing, which `join` would do at every token. */
export const textOf = ({ parts }: HasParts): string => parts.reduce((text, part) => text + textIn(part), "");

export const reasoningOf = (message: HasParts): string => partOf(message, "reasoning")?.text ?? "";
export const cardOf = (message: HasParts | undefined) => partOf(message, "question")?.clarification;
export const taskOf = (message: HasParts | undefined) => partOf(message, "task")?.task;
export const filesOf = (message: HasParts) => partsOf(message, "file").map(({ file }) => file);

/** The parts that follow a message's last tool call, or all of them if it makes none. */
export const afterCalls = ({ parts }: HasParts): HasParts => ({
  parts: parts.slice(parts.findLastIndex(isA("tool_call")) + 1),
});

/** The detail that an answer was written with, if it is the branch that a tap on its offer made. */
export function takenOffer(message: HasParts): Answer | undefined {
  const [task, offer] = [taskOf(message), partOf(message, "offer")];
  return task?.mode === "chat" ? task.answers.find(({ question }) => question.id === offer?.question.id) : undefined;
}
