import { z } from "zod";
import type { ObjectModel } from "@/lib/models/chat-model";
import { replyIntentSchema } from "@/lib/protocol/question";
import type { Reply } from "../reply";
import { READ_CHARS, type Turn } from "../turn";
import { CONDITION_OPENERS, isDoubt } from "../words/yes-and-no";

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
META: asks what the question means
NEW_TOPIC: asks for something else
UNCLEAR: anything else, or if in doubt`;

const verdictSchema = z.object({ intent: replyIntentSchema, option: z.number().int().nullable() });

/** The last resort. Its verdict is checked against the question, and it can never confirm a deletion. */
export async function languageModel(turn: Turn, model: ObjectModel): Promise<Reply | undefined> {
  if (turn.question.options.length > MOST_OPTIONS) return undefined;
  const verdict = await model.generateObject({
    messages: [
      { role: "system", content: INSTRUCTIONS },
      { role: "user", content: describe(turn) },
    ],
    schema: verdictSchema,
    timeoutMs: TIMEOUT_MS,
    maxTokens: 40,
    temperature: 0,
  });
  return verdict ? trusted(verdict, turn) : undefined;
}

function describe({ question, text }: Turn): string {
  const options = question.options.map(({ label, description }, i) =>
    `${i + 1}. ${label}${description ? `: ${description}` : ""}`.slice(0, OPTION_CHARS),
  );
  return [`Question: ${question.question.slice(0, READ_CHARS)}`, ...options, `Reply: ${JSON.stringify(text)}`].join(
    "\n",
  );
}

function trusted({ intent, option }: z.infer<typeof verdictSchema>, turn: Turn): Reply | undefined {
  const { question, text, words, form, isDestructive } = turn;
  switch (intent) {
    case "OPTION_SELECTED":
      return option !== null && question.options[option - 1] && !isDestructive
        ? { intent, selected: [option - 1] }
        : undefined;
    case "YES": {
      const hasDoubt = words.some(isDoubt) || CONDITION_OPENERS.occurIn(words);
      return question.type === "yes_no" && !isDestructive && !hasDoubt && form !== "question" ? { intent } : undefined;
    }
    case "ANSWERED":
      return question.type === "yes_no" ? undefined : { intent, text };
    case "UNCLEAR":
      return undefined;
    default:
      return { intent };
  }
}
