import { z } from "zod";
import type { ObjectModel } from "@/lib/models/chat-model";
import { replyIntentSchema } from "@/lib/protocol/question";
import type { Reply } from "../reply";
import { SHORT_REPLY, type TypedReply } from "../stage";

const TIMEOUT_MS = 10_000;
const MOST_OPTIONS = 20;
const OPTION_CHARS = 160;

// Short and unchanging, because reading the prompt is the slow part on a small machine.
const INSTRUCTIONS = `Label a person's reply to a question. Answer in JSON.
OPTION_SELECTED: picks an option; give its number as "option"
ANSWERED: answers in other words
YES: agrees
NO: refuses
SKIP: lets you decide
META: asks about the question or its options
NEW_TOPIC: asks for something else
UNCLEAR: anything else, or if in doubt`;

const verdictSchema = z.object({ intent: replyIntentSchema, option: z.number().int().nullable() });

/**
 * The last resort. Its verdict is checked against the question. A small model often mistakes a short answer for
 * something else, so of a reply that `isAnswer`, it only says which option is meant, if any.
 */
export async function languageModel(
  typed: TypedReply,
  model: ObjectModel,
  isAnswer: boolean,
): Promise<Reply | undefined> {
  if (typed.question.options.length > MOST_OPTIONS || typed.text.length > SHORT_REPLY) return undefined;
  const verdict = await model.generateObject({
    messages: [
      { role: "system", content: INSTRUCTIONS },
      { role: "user", content: describe(typed) },
    ],
    schema: verdictSchema,
    timeoutMs: TIMEOUT_MS,
    maxTokens: 40,
    temperature: 0,
  });
  if (!verdict) return undefined;
  const reply = trusted(verdict, typed);
  return isAnswer && reply?.intent !== "OPTION_SELECTED" ? { intent: "ANSWERED", text: typed.text } : reply;
}

function describe({ question, text }: TypedReply): string {
  const options = question.options.map(({ label, description }, i) =>
    `${i + 1}. ${label}${description ? `: ${description}` : ""}`.slice(0, OPTION_CHARS),
  );
  return [`Question: ${question.question.slice(0, SHORT_REPLY)}`, ...options, `Reply: ${JSON.stringify(text)}`].join(
    "\n",
  );
}

function trusted({ intent, option }: z.infer<typeof verdictSchema>, typed: TypedReply): Reply | undefined {
  const { question, text } = typed;
  switch (intent) {
    case "OPTION_SELECTED":
      return option !== null && question.options[option - 1] ? { intent, selected: [option - 1] } : undefined;
    case "YES":
      return question.type === "yes_no" && !/[?？]/.test(text) ? { intent } : undefined;
    case "ANSWERED":
      return question.type === "yes_no" ? undefined : { intent, text };
    case "UNCLEAR":
      return undefined;
    default:
      return { intent };
  }
}
